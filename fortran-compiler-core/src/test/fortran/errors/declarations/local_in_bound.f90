subroutine s
  integer :: n
  real :: a(n) ! error: uses the value of 'n'
end subroutine
