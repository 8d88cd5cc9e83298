module m
  type base
  contains
    procedure, nopass :: run => a
  end type
  type, extends(base) :: t
  contains
    procedure, nopass, private :: run => b
  end type
contains
  subroutine a
  end subroutine
  subroutine b ! error: it must be public
  end subroutine
end module
