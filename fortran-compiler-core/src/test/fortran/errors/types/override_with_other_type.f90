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
  subroutine a(n) ! note: 'a' is declared here
  end subroutine
  subroutine b(n) ! error: its argument 'n' must be integer(4)
    real :: n
  end subroutine
end module
