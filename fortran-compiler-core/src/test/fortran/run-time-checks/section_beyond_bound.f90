! flags: -fcheck=all
! exit: 2
! stderr: section_beyond_bound.f90:9: error: index 7 in dimension 1 of 'a' is outside its bounds 1:5
program section_beyond_bound
  implicit none
  integer :: a(5), last
  last = 8
  a(last:2) = 0
  a(1:last:3) = 0
end program
