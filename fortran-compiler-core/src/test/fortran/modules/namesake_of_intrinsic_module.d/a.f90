module iso_c_binding
  implicit none
  integer, parameter :: c_int = 99
  type :: c_ptr
    real :: weight(4) = 2
  end type
end module

module ieee_exceptions
  implicit none
  integer :: calls = 0
contains
  subroutine ieee_set_flag
    calls = calls + 1
  end subroutine
end module
