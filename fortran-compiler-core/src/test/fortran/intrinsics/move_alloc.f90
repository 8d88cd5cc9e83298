program moving_allocations
  implicit none
  type :: node
    integer :: value
    type(node), allocatable :: next
  end type
  type(node), allocatable :: list, rest
  integer, allocatable, target :: from(:), to(:)
  integer, pointer :: p(:)
  character(:), allocatable :: old, new
  integer :: status
  allocate (from(0:2), source=7)
  allocate (to(10))
  p => from
  call move_alloc(from, to, stat=status)
  if (allocated(from) .or. lbound(to, 1) /= 0 .or. .not. associated(p, to) .or. status /= 0) error stop 1
  call move_alloc(from, to)
  if (allocated(to)) error stop 2
  old = 'words'
  call move_alloc(old, new)
  if (len(new) /= 5 .or. new /= 'words') error stop 3
  allocate (list)
  allocate (list%next)
  list%next%value = 2
  call move_alloc(list%next, rest)
  call move_alloc(rest, list)
  if (list%value /= 2 .or. allocated(list%next)) error stop 4
  deallocate (new, list)
end program
