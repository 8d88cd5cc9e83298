program p
  print *, 'n = ' // 1 ! error: operator // is not defined
end program
