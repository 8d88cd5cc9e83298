! A function result is finalized once, after the statement, even inside a constructor or an elemental reference.
module handles
  implicit none
  type handle
    integer :: id = 0
  contains
    final :: close
  end type
  type wrapper
    type(handle) :: inner
  end type
  integer :: closed = 0
contains
  subroutine close(self)
    type(handle), intent(inout) :: self
    closed = closed + 1
  end subroutine

  impure elemental type(handle) function opened(id)
    integer, intent(in) :: id
    opened%id = id
  end function

  impure elemental integer function id_of(self)
    type(handle), intent(in) :: self
    id_of = self%id + 100 * closed
  end function

  subroutine expect(ids, given)
    integer, intent(in) :: ids(:)
    type(handle), intent(in) :: given(:)
    if (any(id_of(given) /= ids)) error stop 1
  end subroutine

  subroutine expect_wrapped(given)
    type(wrapper), intent(in) :: given
    if (id_of(given%inner) /= 5) error stop 2
  end subroutine

  subroutine expect_closed(count)
    integer, intent(in) :: count
    if (closed /= count) error stop 3
    closed = 0
  end subroutine
end module

program results_are_finalized_after_use
  use handles
  implicit none
  integer :: ids(3)

  call expect([1, 2], opened([1, 2]))
  call expect_closed(2)
  call expect([3, 4], [opened(3), opened(4)])
  call expect_closed(2)
  call expect_wrapped(wrapper(opened(5)))
  call expect_closed(1)

  ids = [1, 0, 3]
  where (ids > 0) ids = -id_of(opened(ids))
  if (any(ids /= [-1, 0, -3])) error stop 4
  call expect_closed(2)
end program
