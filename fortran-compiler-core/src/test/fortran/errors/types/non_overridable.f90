module m
  type base
  contains
    procedure, nopass, non_overridable :: a
  end type
  type, extends(base) :: t
  contains
    procedure, nopass :: a ! error: is NON_OVERRIDABLE
  end type
contains
  subroutine a
  end subroutine
end module
