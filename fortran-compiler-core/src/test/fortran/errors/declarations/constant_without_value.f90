program p
  integer, parameter :: n ! error: needs a value
end program
