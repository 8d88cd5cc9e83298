! exit: 2
! stderr: no_value.f90:7
! stderr: used before it has a value
use, intrinsic :: symbolic
type(symbolic_expr) :: x, e
x = symbol('x')
x = x + e
end
