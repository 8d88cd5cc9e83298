! flags: -fcheck=all
! exit: 2
! stderr: shapes_differ.f90:8: error: the two sides of an assignment to 'a' have the extents 3 and 2 in dimension 1
program shapes_differ
  implicit none
  integer :: a(3), n
  n = 2
  a = a(:n) + 1
end program
