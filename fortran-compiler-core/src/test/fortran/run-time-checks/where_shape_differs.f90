! flags: -fcheck=bounds
! exit: 2
! stderr: 'b' and the mask of its WHERE have the extents 2 and 3 in dimension 1
program where_shape_differs
  implicit none
  integer, allocatable :: a(:), b(:)
  a = [1, 2, 3]
  b = [1, 2]
  where (a > 1)
    a = 0
  elsewhere
    b = 0
  end where
end program
