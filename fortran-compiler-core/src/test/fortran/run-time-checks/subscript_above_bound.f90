! flags: -fcheck=all
! exit: 2
! stderr: subscript_above_bound.f90:8: error: index 4 in dimension 2 of 'grid' is outside its bounds 0:3
program subscript_above_bound
  implicit none
  integer :: grid(2, 0:3), j
  do j = 0, command_argument_count() + 4
    grid(1, j) = j
  end do
end program
