module m
  integer :: n
end module
program p
  use m
  real :: n ! error: comes from module 'm'
end program
