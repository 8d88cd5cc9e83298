module m
  type, abstract :: base
  contains
    procedure(action), deferred, nopass :: run
  end type
  type, extends(base) :: t ! error: override the deferred binding 'run'
  end type
  abstract interface
    subroutine action
    end subroutine
  end interface
end module
