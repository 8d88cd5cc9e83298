! flags: -fcheck=bounds
! exit: 2
! stderr: the arguments of 'sum' have the extents 2 and 3 in dimension 1
program mask_shape_differs
  implicit none
  integer :: a(3), n
  logical, allocatable :: absent(:)
  a = 1
  n = sum(a, mask=absent) - 1
  print *, sum(a, a(:n) > 0)
end program
