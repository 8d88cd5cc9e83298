! flags: -finit-real=snan -finit-local-zero
program p
  use ieee_arithmetic
  call check()
contains
  subroutine check()
    real(4) :: a
    real(8) :: b(3)
    real(10) :: c
    real(16) :: d
    integer :: i
    if (ieee_class(a) /= ieee_signaling_nan .or. any(ieee_class(b) /= ieee_signaling_nan)) error stop 1
    if (ieee_class(c) /= ieee_signaling_nan .or. ieee_class(d) /= ieee_signaling_nan) error stop 2
    if (i /= 0) error stop 3
  end subroutine
end program
