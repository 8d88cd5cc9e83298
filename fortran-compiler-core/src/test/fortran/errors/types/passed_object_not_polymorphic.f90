module m
  type t
  contains
    procedure :: s
  end type
contains
  subroutine s(self) ! error: must be a scalar class(t)
    type(t) :: self
  end subroutine
end module
