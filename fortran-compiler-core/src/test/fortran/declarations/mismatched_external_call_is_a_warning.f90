subroutine clear(x)
  real :: x
  x = 0
end subroutine

program mismatched_external_call_is_a_warning
  integer :: n = 7
  call clear(n) ! warning: dummy argument 'x' of 'clear' is real(4), but is given integer(4)
  if (n /= 0) error stop 1
end program
