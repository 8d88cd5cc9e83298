program p
  print *, 1 < n < 3 ! error: cannot be chained
end program
