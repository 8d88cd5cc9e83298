! exit: 2
! stderr: free_symbol_has_no_real_value.f90:7
! stderr: has no real value
use, intrinsic :: symbolic
type(symbolic_expr) :: x, e
x = symbol('x')
print *, real(x + 1)
end
