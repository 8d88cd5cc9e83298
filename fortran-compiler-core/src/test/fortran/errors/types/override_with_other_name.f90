module m
  type base
  contains
    procedure, nopass :: run => a
  end type
  type, extends(base) :: t
  contains
    procedure, nopass :: run => b
  end type
contains
  subroutine a(n)
  end subroutine
  subroutine b(k) ! error: its argument 'k' must be named 'n'
  end subroutine
end module
