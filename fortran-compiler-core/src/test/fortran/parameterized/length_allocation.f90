! Deferred LEN parameters: ALLOCATE, assignment and pointers.
module lists
  implicit none
  type :: base
  end type
  type, extends(base) :: row(n)
    integer, len :: n
    real :: v(n) = -1
    character(n), allocatable :: text
    type(row(n + 1)), allocatable :: longer
  end type
contains
  function made(n)
    integer, intent(in) :: n
    type(row(:)), allocatable :: made
    allocate(row(n) :: made)
    made%v = n
  end function

  subroutine run
    type(row(:)), allocatable, target :: a, b, rows(:)
    type(row(:)), pointer :: p
    class(base), allocatable :: first, second

    allocate(row(3) :: a)
    if (a%n /= 3 .or. any(a%v /= -1)) error stop 1
    allocate(a%longer, a%text)
    allocate(a%longer%longer)
    if (size(a%longer%longer%v) /= 5 .or. len(a%text) /= 3) error stop 2
    b = a
    a = a%longer
    if (a%n /= 4 .or. a%longer%n /= 5 .or. b%longer%n /= 4) error stop 3
    a = made(9)
    p => a
    if (p%n /= 9 .or. sum(p%v) /= 81 .or. allocated(p%longer)) error stop 4

    allocate(rows(2), mold=a)
    if (rows%n /= 9 .or. any(rows(2)%v /= -1)) error stop 5
    rows = [made(2), made(2), made(2)]
    if (rows%n /= 2 .or. size(rows) /= 3 .or. any(rows(3)%v /= 2)) error stop 6
    call move_alloc(b, a)
    allocate(p, source=a)
    if (p%n /= 3 .or. p%longer%n /= 4) error stop 7
    deallocate(p)

    allocate(row(6) :: first)
    allocate(second, mold=first)
    call forget(second)
    first = second
    select type (first)
    type is (row(*))
      if (first%n /= 6 .or. size(first%v) /= 6) error stop 8
    class default
      error stop 9
    end select
  end subroutine

  subroutine forget(object)
    class(base), intent(out) :: object
  end subroutine
end module

program length_allocation
  use lists
  call run
end program
