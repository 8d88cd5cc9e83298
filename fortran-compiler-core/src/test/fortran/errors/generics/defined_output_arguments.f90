module m
  type t
  end type
  interface write(formatted) ! error: must be a subroutine with the arguments (dtv, unit, iotype
    module procedure s
  end interface
contains
  subroutine s(x, unit)
    class(t), intent(in) :: x
    integer, intent(in) :: unit
  end subroutine
end module
