module m
  type, abstract :: base
  contains
    procedure, nopass :: run
  end type
  type, extends(base) :: t
  end type
contains
  subroutine run
    type(t) :: x
    call x%base%run() ! error: abstract type 'base'
  end subroutine
end module
