! An implied DO or an elemental function may read the array that is being given another shape.
module tables
  implicit none
  type table
    integer, allocatable :: values(:)
  contains
    procedure :: get
  end type
  integer, allocatable :: shared(:)
contains
  elemental integer function get(self, i)
    class(table), intent(in) :: self
    integer, intent(in) :: i
    get = self%values(i)
  end function

  elemental integer function lookup(i)
    integer, intent(in) :: i
    lookup = shared(i)
  end function
end module

program reallocation_reads_the_old_array
  use tables
  implicit none
  type(table) :: t
  integer, allocatable :: a(:)
  integer :: i

  a = [1, 2, 3, 4, 5, 6]
  a = [(a(i), i = 1, size(a), 2)]
  if (size(a) /= 3 .or. any(a /= [1, 3, 5])) error stop 1
  a = [(a(4 - i), i = 1, 3)]
  if (any(a /= [5, 3, 1])) error stop 2
  a = 1 + [(size(a), i = 1, 2)]
  if (size(a) /= 2 .or. any(a /= 4)) error stop 3

  t%values = [10, 20, 30, 40]
  t%values = t%get([4, 2])
  if (any(t%values /= [40, 20])) error stop 4

  shared = [7, 8]
  shared = 2 * lookup([2, 1, 2])
  if (any(shared /= [16, 14, 16])) error stop 5
end program
