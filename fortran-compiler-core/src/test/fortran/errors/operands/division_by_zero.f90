program p
  integer, parameter :: n = 1 / 0 ! error: division by zero
end program
