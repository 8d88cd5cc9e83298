! exit: 2
! stderr: symengine_exception.f90:7
! stderr: SymEngine: 
use, intrinsic :: symbolic
type(symbolic_expr) :: x, e
x = symbol('x')
e = sin(1/(x - x))
end
