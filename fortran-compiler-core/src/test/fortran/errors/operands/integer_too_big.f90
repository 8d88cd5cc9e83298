program p
  print *, 3000000000 ! error: too big for integer(4)
end program
