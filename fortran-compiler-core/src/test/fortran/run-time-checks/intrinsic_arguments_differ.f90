! flags: -fcheck=bounds
! exit: 2
! stderr: the arguments of 'max' have the extents 2 and 3 in dimension 1
program intrinsic_arguments_differ
  implicit none
  integer, allocatable :: a(:)
  a = [1, 2, 3]
  print *, max(a, 0, a(2:))
end program
