program misuse
  use, intrinsic :: symbolic
  implicit none
  type, extends(symbolic_expr) :: child ! error: cannot be extended
  end type
  class(symbolic_expr), allocatable :: any ! error: cannot be extended
  type(symbolic_expr) :: constant = 1 ! error: constant
  type(symbolic_expr) :: x
  real :: r
  namelist /group/ x
  r = x ! error: type(symbolic_expr)
  x = 'x' ! error: type(symbolic_expr)
  x = x + (1, 2) ! error: type(symbolic_expr)
  x = symbolic_expr('x') ! error: one integer or real
  x = diff(x, 1) ! error: type(symbolic_expr)
  x = tan(x) ! error: type(symbolic_expr)
  print *, x < x ! error: type(symbolic_expr)
  read *, x ! error: can only be written
  write (10) x ! error: can only be written
  write (*, nml=group) ! error: can only be written
end program
