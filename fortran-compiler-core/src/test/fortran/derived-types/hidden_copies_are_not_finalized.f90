! The copies that the compiler makes are no objects of the program, so their components are not finalized.
module owners
  implicit none
  type resource
    integer :: id = 0
  contains
    final :: close
  end type
  type owner
    type(resource), allocatable :: held
  end type
  type counted
    integer :: id = 0
  contains
    procedure :: share
    generic :: assignment(=) => share
    final :: drop
  end type
  type sharer
    type(counted), allocatable :: held
  end type
  integer :: finalized = 0
contains
  subroutine close(self)
    type(resource), intent(inout) :: self
    finalized = finalized + 1
  end subroutine

  subroutine drop(self)
    type(counted), intent(inout) :: self
    finalized = finalized + 1
  end subroutine

  subroutine share(to, from)
    class(counted), intent(inout) :: to
    type(counted), intent(in) :: from
    to%id = from%id
  end subroutine

  subroutine look(given)
    type(owner), intent(in) :: given
    if (.not. allocated(given%held)) error stop 1
  end subroutine
end module

program hidden_copies_are_not_finalized
  use owners
  implicit none
  type(resource) :: plain
  type(owner) :: one, pair(2)
  type(sharer) :: first, second

  allocate (one%held, first%held)
  call look((one))
  call look(owner(plain))
  pair = [one, one]
  second = first
  if (finalized /= 0) error stop 2

  pair = pair(2:1:-1)
  if (finalized /= 2) error stop 3
end program
