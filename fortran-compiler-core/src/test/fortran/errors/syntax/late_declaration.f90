program p
  print *, 1
  integer :: n ! error: must come before
end program
