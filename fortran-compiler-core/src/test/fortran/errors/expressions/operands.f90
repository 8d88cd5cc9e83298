subroutine s(open, any_rank)
  implicit none
  type :: t
    integer :: count
  end type
  real :: x, a(3), b(4), m(3, 3), open(*), any_rank(..)
  logical :: p
  complex :: z
  type(t) :: v
  x = x + p ! error: operator + is not defined for real(4) and logical(4)
  p = p == p ! error: operator == is not defined
  p = z < x ! error: operator < is not defined
  p = .not. x ! error: operator .not. is not defined for real(4)
  x = x .cross. x ! error: operator .cross. is not defined
  a = a + b ! error: shapes [3] and [4], which do not conform
  a = open + 1 ! error: needs an upper bound
  a = -any_rank ! error: assumed-rank
  x = (p ? 1.0 : 2) ! error: must agree in type
  x = a ! error: rank-1 array of real(4) cannot be assigned to real(4)
  a = b ! error: shape [4] cannot be assigned to one of shape [3]
  v = 1 ! error: cannot be assigned to type(t)
  x = 'one' ! error: cannot be assigned to real(4)
  x = m(1) ! error: has rank 2, but 1 subscripts
  x = a(p) ! error: must be a scalar integer
  a = b(1:3:0) ! error: must not be zero
  x = v%cuont ! error: has no component or binding 'cuont'
  x = x%re ! error: has no component 're'
  x = a(4) ! warning: outside the bounds 1:3
end
