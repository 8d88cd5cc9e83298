module symbolic
  implicit none
  type :: symbolic_expr
    integer :: code = 7
  end type
contains
  integer function symbol(name)
    character(*), intent(in) :: name
    symbol = len(name)
  end function
end module

program own_module_named_symbolic
  use symbolic
  implicit none
  type(symbolic_expr) :: e
  if (e%code /= 7 .or. symbol('abc') /= 3) error stop 1
end program
