! flags: -fcheck=all
! exit: 2
! stderr: vector_subscript_beyond_bound.f90:8: error: index 0 in dimension 1 of 'a'
program vector_subscript_beyond_bound
  implicit none
  integer :: a(5), picks(2)
  picks = [5, 0]
  a(picks) = 0
end program
