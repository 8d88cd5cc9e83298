program p
  x = 1 + ! error: expected
  y = (2 ! error: never closed
end program
