! flags: -fcheck=pointer
! exit: 2
! stderr: 'shifts' is not allocated
program unallocated_intrinsic_argument
  implicit none
  integer, allocatable :: shifts(:)
  integer :: a(2, 2) = 1
  print *, cshift(a, shifts)
end program
