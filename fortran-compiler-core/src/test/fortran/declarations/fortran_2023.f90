program fortran_2023
  implicit none
  type :: base
    integer :: n = 3
  end type
  real(8) :: x(4), total
  character(5) :: word
  class(base), allocatable :: b
  typeof(x) :: y
  typeof(word) :: other
  classof(b), allocatable :: c
  integer :: i, largest
  if (kind(y) /= 8 .or. len(other) /= 5) error stop 1
  allocate (c)
  if (c%n /= 3) error stop 2
  x = [1, 2, 3, 4]
  total = 10
  largest = 0
  do concurrent(i=1:4) reduce(+:total) reduce(max:largest)
    total = total + x(i)
    largest = max(largest, i)
  end do
  if (total /= 20 .or. largest /= 4) error stop 3
end program
