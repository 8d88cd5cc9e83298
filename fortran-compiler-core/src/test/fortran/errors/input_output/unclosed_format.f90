program p
  print '(i5', 1 ! error: of the format
end program
