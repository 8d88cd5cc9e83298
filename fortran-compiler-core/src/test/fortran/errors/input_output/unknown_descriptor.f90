program p
  print 10, 1
  10 format (i5, y3) ! error: of the format
end program
