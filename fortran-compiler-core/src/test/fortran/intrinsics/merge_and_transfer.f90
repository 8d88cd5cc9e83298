program merge_and_transfer
  implicit none
  type :: pair
    integer :: a, b
  end type
  type(pair) :: p = pair(1, 2), q = pair(3, 4), both(2)
  logical :: mask(2) = [.true., .false.]
  character(3) :: yes = 'yes', no = 'no', words(2)
  integer :: i(4) = [1, 2, 3, 4], n = 3
  integer, allocatable :: unallocated(:)
  real :: one = 1
  class(*), allocatable :: anything
  if (any(merge(i(:2), -n, mask) /= [1, -3]) .or. merge(one, 0.0, mask(2)) /= 0) error stop 1
  words = merge(yes, no, mask)
  words = merge(words(2:1:-1), words, .not. mask)
  both = merge(p, q, mask)
  if (any(words /= 'yes') .or. both(1)%b /= 2 .or. both(2)%a /= 3) error stop 2
  if (transfer(one, n) /= int(z'3F800000') .or. transfer(transfer(n, .true.), n) /= 3) error stop 3
  if (size(transfer(words, unallocated)) /= 2 .or. any(transfer(p, i) /= [1, 2])) error stop 4
  p = transfer(i(4:1:-2), p)
  if (p%a /= 4 .or. p%b /= 2 .or. any(transfer(i + 1, n, n) /= [2, 3, 4])) error stop 5
  if (transfer(words, repeat(' ', n + 1)) /= 'yesy' .or. size(transfer(yes(:n - 3), i)) /= 0) error stop 6
  i = transfer(i(4:1:-1), i)
  allocate (anything, source=q)
  if (any(i /= [4, 3, 2, 1]) .or. any(transfer(anything, i) /= [3, 4])) error stop 7
  deallocate (anything)
end program
