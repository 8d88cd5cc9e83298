module faulty
  implicit none
  type :: endless
    type(endless) :: again ! error: cannot contain itself
  end type

  type, abstract :: base
  contains
    procedure(action), deferred :: act
  end type

  abstract interface
    subroutine action(self, n)
      import :: base
      class(base), intent(in) :: self
      integer, intent(in) :: n
    end subroutine
  end interface

  type, extends(base) :: lazy ! error: must be ABSTRACT, or override the deferred binding 'act'
  end type

  type, extends(base) :: careless
  contains
    procedure :: act
    procedure :: plain
  end type

  type(base) :: instance ! error: cannot have an abstract type
  class(careless) :: fixed ! error: is declared with CLASS
contains
  subroutine act(self, n) ! error: its argument 'n' has a different INTENT
    class(careless), intent(in) :: self
    integer, intent(out) :: n
    n = 0
  end subroutine

  subroutine plain(self) ! error: must be a scalar class(careless)
    type(careless), intent(in) :: self
  end subroutine
end module
