! exit: 2
! stderr: diff_needs_a_symbol.f90:7
! stderr: is not a symbol
use, intrinsic :: symbolic
type(symbolic_expr) :: x, e
x = symbol('x')
e = diff(x, 2*x)
end
