! flags: -fcheck=bounds
! exit: 2
! stderr: the argument 'a' has 3 elements, but the dummy 'square' has 4
program argument_shorter_than_dummy
  implicit none
  integer, allocatable :: a(:)
  a = [1, 2, 3, 4]
  call clear(a)
  call clear(a(2:))
contains
  subroutine clear(square)
    integer :: square(2, 2)
    square = 0
  end subroutine
end program
