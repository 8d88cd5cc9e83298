subroutine allocations(fixed_in)
  real, allocatable, intent(in) :: fixed_in(:)
  real, allocatable :: matrix(:, :)
  character(:), allocatable :: text
  real :: plain(3)
  real, pointer :: view(:)
  allocate (plain(3)) ! error: neither allocatable nor a pointer
  allocate (matrix(3)) ! error: has rank 2, but the number of bounds is 1
  allocate (text) ! error: needs a type, SOURCE= or MOLD=
  allocate (integer :: view(2)) ! error: cannot be allocated as integer(4)
  deallocate (fixed_in) ! error: because of INTENT(IN)
  nullify (matrix) ! error: 'matrix' is not a pointer
  where (plain > 0) matrix = 0 ! error: but the mask has shape
end subroutine
