program infinity_and_nan
  implicit none
  character(40) :: text = 'inf -Infinity NaN nan(x1)'
  real(8) :: x(4)
  complex :: z
  integer :: i
  read (text, *) x
  if (x(1) <= huge(x) .or. x(2) >= -huge(x) .or. x(3) == x(3) .or. x(4) == x(4)) error stop 1
  do i = 1, 3
    print '(f2.0,"|",f3.0,"|",f4.0,"|",e8.1,"|",g12.3,"|",g0)', spread(x(i), 1, 6)
  end do
  text = '  +INF   nan'
  read (text, '(2f6.0)') x(3:4)
  if (x(3) <= huge(x) .or. x(4) == x(4)) error stop 2
  text = '(nan(1), -inf)'
  read (text, *) z
  if (z%re == z%re .or. z%im >= -huge(1.0)) error stop 3
end program
