program p
  print 10, 1 ! error: is not on a FORMAT statement
  10 continue
end program
