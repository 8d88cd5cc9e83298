subroutine s(a) ! note: 's' is defined here
  real :: a(:)
end subroutine
program p
  real :: a(2)
  call s(a) ! error: 's' needs an explicit interface
end program
