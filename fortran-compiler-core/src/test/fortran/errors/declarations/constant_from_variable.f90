program p
  integer :: m
  integer, parameter :: n = m ! error: constant
end program
