program operations
  use, intrinsic :: symbolic
  implicit none
  type(symbolic_expr) :: x, y, e
  character(8) :: padded = 'y'
  integer(8) :: big = 5000000000_8

  x = symbol('x')
  y = symbol(padded)
  call check(x + y, 'x + y')
  call check(x - 2*x, '-x')
  call check(-x + (+x), '0')
  call check(x/2, '(1/2)*x')
  call check(2**x, '2**x')
  call check(1.5*x, '1.5*x')
  call check(big*x, '5000000000*x')
  call check(sin(x)*cos(x), 'sin(x)*cos(x)')
  call check(log(exp(x - x)), '0')
  call check(sqrt(symbolic_expr(9)), '3')
  call check(abs(-y), 'abs(y)')
  call check(cos(sym_pi()), '-1')
  call check(diff(x**3, x), '3*x**2')
  call check(subs(x*y, x, 3), '3*y')
  call check(subs(value=y, x=x, e=x*y), 'y**2')
  if (expand((x + y)**2) /= x**2 + 2*x*y + y**2) error stop 1
  if ((x + y)**2 == x**2 + 2*x*y + y**2) error stop 2
  if (.not. (x/x == 1 .and. 0 /= x)) error stop 3

  e = 7
  e = e
  e = e/2
  call check(e, '7/2')
  if (real(e) /= 3.5 .or. kind(real(e, 8)) /= 8) error stop 4
  if (abs(real(subs(sin(x), x, 0.5d0), 8) - sin(0.5d0)) > 1d-15) error stop 5
  if (real(sym_pi(), 16) /= acos(-1.0_16) .or. real(sym_pi(), 10) /= acos(-1.0_10)) error stop 6
  e = 0.25d0
  call check(e, '0.25')
contains
  subroutine check(actual, expected)
    type(symbolic_expr), intent(in) :: actual
    character(*), intent(in) :: expected
    if (to_string(actual) /= expected) error stop to_string(actual) // ' is not ' // expected
  end subroutine
end program
