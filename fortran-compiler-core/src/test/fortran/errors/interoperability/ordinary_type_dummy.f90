module m
  type t
    integer :: n
  end type
contains
  subroutine s(x) bind(c)
    type(t) :: x ! error: its type must have BIND(C)
  end subroutine
end module
