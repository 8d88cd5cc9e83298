! VOLATILE changes no result, whatever has it.
module shared_state
  implicit none
  type :: point
    integer :: id
    real :: at(2)
  end type
  type :: bag
    integer, allocatable :: items(:)
  end type
  integer :: counter = 1
end module

program every_kind_of_variable
  use shared_state
  implicit none
  volatile :: counter
  integer, volatile :: n, a(6)
  integer, volatile, target :: t(3)
  integer, volatile, pointer :: p(:), s
  integer, volatile, allocatable :: h(:)
  real, volatile :: m(2, 2)
  complex, volatile :: z
  character(5), volatile :: word
  character(:), allocatable, volatile :: text
  type(point), volatile :: u, us(2)
  type(bag), volatile :: full
  type(point) :: plain
  type(bag) :: copy
  integer :: i, inner, block_member
  common /c/ block_member
  volatile :: block_member

  a = [(i, i = 1, 6)]
  a(2:) = a(:5)
  a = a(6:1:-1)
  if (any(a /= [5, 4, 3, 2, 1, 1]) .or. sum(a) /= 16) error stop 1
  where (a > 3) a = 0
  if (count(a == 0) /= 2) error stop 2
  do n = 1, 3
    t(n) = n
  end do
  p => t(3:1:-1)
  s => t(2)
  s = 7
  if (any(p /= [3, 7, 1]) .or. .not. associated(s, t(2)) .or. n /= 4) error stop 3
  h = t
  h = [h, 9]
  if (size(h) /= 4 .or. h(4) /= 9) error stop 4
  deallocate (h)
  m = reshape([1, 2, 3, 4], [2, 2])
  m = matmul(m, m)
  if (any(m /= reshape([7, 10, 15, 22], [2, 2]))) error stop 5
  z = (1, 2)
  z%im = z%re
  if (z /= (1, 1)) error stop 6
  word = 'abc'
  word(4:5) = word(1:2)
  text = trim(word) // '!'
  if (text /= 'abcab!' .or. index(word, 'c') /= 3) error stop 7
  u = point(1, [2, 3])
  us = u
  us%id = [4, 5]
  plain = us(2)
  if (plain%id /= 5 .or. plain%at(2) /= 3) error stop 8
  full%items = [1, 2]
  copy = full
  if (sum(copy%items) /= 3) error stop 9
  block_member = counter
  call increment(block_member, a(1:5:2))
  if (block_member /= 2 .or. any(a /= [1, 0, 4, 2, 2, 1])) error stop 10
  inner = 1
  block
    volatile :: inner
    inner = inner + 1
  end block
  call through_host()
  if (inner /= 3) error stop 11
  associate (row => m(1, :))
    row = merge(row, 0.0, row > 10)
  end associate
  write (word, '(i5)') a(3)
  read (word, *) n
  if (n /= 4 .or. m(1, 1) /= 0) error stop 12
contains
  subroutine increment(scalar, array)
    integer, volatile :: scalar, array(:)
    scalar = scalar + 1
    array = array + 1
  end subroutine

  subroutine through_host()
    volatile :: inner
    inner = inner + 1
  end subroutine
end program
