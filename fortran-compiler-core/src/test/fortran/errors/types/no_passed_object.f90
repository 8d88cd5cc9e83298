module m
  type t
  contains
    procedure :: s ! error: use NOPASS
  end type
contains
  subroutine s
  end subroutine
end module
