! flags: -fcheck=bounds
! exit: 2
! stderr: index 4 in dimension 1 of 'cells%corner' is outside its bounds 0:3
program component_subscript_beyond_bound
  implicit none
  type :: cell
    integer :: corner(0:3)
  end type
  type(cell) :: cells(2)
  integer :: i
  do i = 0, 4
    cells(:)%corner(i) = i
  end do
end program
