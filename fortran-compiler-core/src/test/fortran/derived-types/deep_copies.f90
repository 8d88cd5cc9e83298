program deep_copies
  implicit none
  type :: text
    character(:), allocatable :: s
  end type
  type :: node
    integer :: key = -1
    type(text), allocatable :: words(:)
    type(node), allocatable :: next
  end type
  call check()
contains
  subroutine check()
    type(node) :: a, b
    type(text), allocatable :: list(:)
    integer :: i
    if (a%key /= -1 .or. allocated(a%next)) error stop 1
    a%words = [text('one'), text('three')]
    allocate (a%next)
    a%next = node(2, [text('two')])
    b = a
    a%words(2)%s = 'changed'
    a%next%words(1)%s = a%next%words(1)%s // '!'
    if (b%words(2)%s /= 'three' .or. len(b%next%words(1)%s) /= 3) error stop 2
    a = a%next
    if (a%key /= 2 .or. a%words(1)%s /= 'two!' .or. allocated(a%next)) error stop 3
    allocate (list(0))
    do i = 1, 4
      list = [list, named(i)]
    end do
    list = list(4:1:-1)
    list(2:4) = list(1:3)
    if (list(1)%s /= 'xxxx' .or. list(2)%s /= 'xxxx' .or. list(4)%s /= 'xx') error stop 4
    call reset(b)
    if (b%key /= -1 .or. allocated(b%words)) error stop 5
  end subroutine

  type(text) function named(n)
    integer, intent(in) :: n
    named%s = repeat('x', n)
  end function

  subroutine reset(x)
    type(node), intent(out) :: x
  end subroutine
end program
