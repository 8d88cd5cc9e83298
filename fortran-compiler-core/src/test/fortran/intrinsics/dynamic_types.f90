program dynamic_types
  implicit none
  type :: base
    integer :: i = 1
  end type
  type, extends(base) :: child
    integer :: j = 2
  end type
  class(base), allocatable :: a, b
  class(*), allocatable :: anything
  type(base) :: plain
  character(:), allocatable :: text
  if (.not. same_type_as(a, plain) .or. storage_size(a) /= 32) error stop 1
  if (.not. extends_type_of(plain, anything) .or. extends_type_of(anything, plain)) error stop 2
  allocate (child :: a)
  if (same_type_as(a, b) .or. .not. extends_type_of(a, b) .or. extends_type_of(b, a)) error stop 3
  if (storage_size(a) /= 64 .or. sizeof(a) /= 8) error stop 4
  allocate (anything, source=a)
  if (.not. same_type_as(anything, a) .or. .not. extends_type_of(anything, plain)) error stop 5
  call move_alloc(a, b)
  if (allocated(a) .or. .not. same_type_as(a, plain) .or. .not. same_type_as(b, anything)) error stop 6
  text = 'abc'
  if (storage_size(text) /= 24) error stop 7
  deallocate (b, anything, text)
end program
