! The passed object may be either operand, and the dynamic type chooses the procedure.
module m
  implicit none
  type :: base
    integer :: n = 0
  contains
    procedure :: left, set
    procedure, pass(self) :: right
    generic :: operator(*) => left, right
    generic :: assignment(=) => set
  end type
  type, extends(base) :: child
  contains
    procedure, pass(self) :: right => child_right
  end type
contains
  integer function left(self, k)
    class(base), intent(in) :: self
    integer, intent(in) :: k
    left = self%n * k
  end function
  integer function right(k, self)
    class(base), intent(in) :: self
    integer, intent(in) :: k
    right = -self%n * k
  end function
  integer function child_right(k, self)
    class(child), intent(in) :: self
    integer, intent(in) :: k
    child_right = self%base%right(k) - 100
  end function
  elemental subroutine set(self, n)
    class(base), intent(inout) :: self
    integer, intent(in) :: n
    self%n = n
  end subroutine
end module

use m
implicit none
class(base), allocatable :: object
type(base) :: plain(2)
allocate (child :: object)
object = 3
plain = [4, 5]
if (object * 2 /= 6 .or. 2 * object /= -106) error stop 1
if (2 * plain(2) /= -10 .or. object%right(k=1) /= -103) error stop 2
end
