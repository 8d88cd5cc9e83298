! Dummies and results with LEN parameters.
module vectors
  implicit none
  integer :: finalized = 0
  type :: vector(n)
    integer, len :: n
    integer :: tag = 5
    integer :: v(n)
    integer, allocatable :: extra(:)
  contains
    procedure :: reset
  end type
  type, extends(vector) :: named(width)
    integer, len :: width
    character(width) :: name
  contains
    final :: finish
  end type
contains
  subroutine finish(self)
    type(named(*, *)), intent(inout) :: self
    finalized = finalized + 1
  end subroutine
  subroutine reset(self)
    class(vector(*)), intent(out) :: self
    if (self%tag /= 5 .or. allocated(self%extra)) error stop 1
    self%v = self%n
  end subroutine
  function joined(a, b)
    type(vector(*)), intent(in) :: a, b
    type(vector(a%n + b%n)) :: joined
    joined%v = [a%v, b%v]
  end function
  elemental function doubled(a)
    type(vector(*)), intent(in) :: a
    type(vector(2)) :: doubled
    doubled%v = 2 * a%v(:2)
  end function
  integer function changed(a)
    type(vector(3)), value :: a
    a%v = a%v + 1
    changed = sum(a%v)
  end function
  integer function length_of(a)
    type(vector(*)), intent(in) :: a(:)
    integer :: work(a%n)
    length_of = size(work)
  end function
  subroutine create(a)
    type(vector(*)), allocatable, intent(out) :: a
    allocate(vector(*) :: a)
    a%v = a%n
  end subroutine
  subroutine increment(values)
    integer, intent(inout) :: values(:)
    values = values + 1
  end subroutine
end module

program length_arguments
  use vectors
  implicit none
  type(vector(3)), target :: a
  type(vector(2)) :: pairs(3)
  type(vector(5)) :: long
  type(vector(7)), allocatable :: made
  type(named(2, 4)), target :: b
  integer, pointer :: view(:)
  integer :: i

  view => a%v
  a%tag = 1
  a%extra = [1]
  call a%reset()
  if (any(view /= 3)) error stop 2
  a = vector(3)(v=[1, 2, 3], extra=[4])
  if (any(view /= [1, 2, 3]) .or. any(a%extra /= 4)) error stop 3
  if (changed(a) /= 9 .or. sum(a%v) /= 6) error stop 4

  pairs = [(vector(2)(v=[i, -i]), i=1, 3)]
  long = joined(a, pairs(2))
  if (any(long%v /= [1, 2, 3, 2, -2])) error stop 5
  pairs = doubled(pairs(3:1:-1))
  call increment(pairs%v(1))
  pairs(:2)%v(2) = 0
  if (any(pairs%v(1) /= [7, 5, 3]) .or. any(pairs%v(2) /= [0, 0, -2])) error stop 6
  if (length_of(pairs) /= 2) error stop 7

  call create(made)
  if (sum(made%v) /= 49) error stop 8
  deallocate(made)

  view => b%v
  call b%reset()
  if (finalized /= 1 .or. any(view /= 2) .or. len(b%name) /= 4) error stop 9
  b = named(2, 4)(v=8, name='longer')
  if (finalized /= 2 .or. any(view /= 8) .or. b%name /= 'long' .or. b%vector%n /= 2) error stop 10
end program
