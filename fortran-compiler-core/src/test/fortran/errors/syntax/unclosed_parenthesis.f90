program p
  x = (1 + 2 ! error: never closed
end program
