! flags: -fcheck=pointer
! exit: 2
! stderr: 'b' is not allocated
program unallocated_in_forall
  implicit none
  integer, allocatable :: b(:)
  integer :: a(2, 2) = 1, i
  forall (i = 1:2)
    where (a(:, i) > 0) a(:, i) = b
  end forall
end program
