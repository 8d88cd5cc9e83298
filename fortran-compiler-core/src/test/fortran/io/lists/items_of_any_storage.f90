program items_of_any_storage
  implicit none
  type base
    integer :: id = 1
  end type
  type, extends(base) :: child
    logical :: on = .true.
  end type
  type(child) :: family(2)
  integer, volatile :: counts(3), i
  integer, allocatable :: heap(:)
  integer, pointer :: view(:)
  integer, target :: table(4) = [1, 2, 3, 4]
  character(40), volatile :: text
  character(:), allocatable :: word
  real :: x
  namelist /group/ heap, view, word

  text = '4 5 6'
  read (text, *) (counts(i), i = 1, 3)
  write (text, '(3i2,2(i2,l2))') counts, family
  if (text /= ' 4 5 6 1 T 1 T') error stop 1
  write (text, '(3f4.1)') (x, x = 0.5, 1.5, 0.5)
  if (text /= ' 0.5 1.0 1.5') error stop 2

  allocate (heap(-1:0), source=0)
  view => table(4:1:-2)
  word = 'four'
  call load('&group heap(0) = 7, view = 8, 9, word = "longer" /')
  if (any(heap /= [0, 7]) .or. any(table /= [1, 9, 3, 8]) .or. word /= 'long') error stop 3
contains
  subroutine load(line)
    character(*), intent(in) :: line
    read (line, group)
  end subroutine
end program
