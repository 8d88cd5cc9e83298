subroutine clear(x)
  real :: x(:)
  x = 0
end subroutine

program missing_explicit_interface
  real :: x(3)
  call clear(x) ! error: 'clear' needs an explicit interface
end program
