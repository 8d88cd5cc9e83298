block data
  integer :: cells(4)
  common /shared/ cells
  data cells /1, 2, 3, 4/
end block data

program equivalence_extends_common
  integer :: first, second, rest(3)
  integer :: left(3), right(3)
  character(4) :: whole
  character(2) :: tail
  common /shared/ first, second
  equivalence (rest(1), second), (left(3), right(1)), (whole(3:), tail)
  if (first /= 1 .or. any(rest /= [2, 3, 4])) error stop 1
  left = [1, 2, 3]
  if (right(1) /= 3) error stop 2
  whole = 'abcd'
  if (tail /= 'cd') error stop 3
end program
