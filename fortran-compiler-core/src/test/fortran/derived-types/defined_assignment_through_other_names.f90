! The value of a defined assignment is as if in parentheses, even if it is the variable under another name.
module vectors
  implicit none
  type vector
    integer, allocatable :: a(:)
  contains
    procedure :: assign
    generic :: assignment(=) => assign
  end type
contains
  impure elemental subroutine assign(to, from)
    class(vector), intent(out) :: to
    type(vector), intent(in) :: from
    if (.not. allocated(from%a)) error stop 1
    to%a = from%a + 1
  end subroutine
end module

program defined_assignment_through_other_names
  use vectors
  implicit none
  type(vector), target :: one, pair(2)
  type(vector), pointer :: alias

  one%a = [1, 2]
  alias => one
  one = alias
  if (any(one%a /= [2, 3])) error stop 2
  associate (name => one)
    name = one
  end associate
  if (any(one%a /= [3, 4])) error stop 3

  pair = one
  pair = pair
  if (any(pair(2)%a /= [5, 6])) error stop 4
end program
