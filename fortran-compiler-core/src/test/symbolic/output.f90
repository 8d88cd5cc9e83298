program output
  use, intrinsic :: symbolic, only: expr => symbolic_expr, symbol
  implicit none
  type :: equation
    type(expr) :: left, right
  end type
  type(expr) :: x
  character(12) :: text
  x = symbol('x')
  print *, x + 1
  print *, 'f = ', x**2, '.'
  print *, x**[1, 2], equation(x, 2*x)
  write (text, '(a, "=", a)') x, -x
  print '(a)', trim(text)
end program
