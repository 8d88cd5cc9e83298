program p
  integer :: n
  real :: a(n) ! error: must be constant
end program
