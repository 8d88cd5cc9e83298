! flags: -fcheck=bounds
! exit: 2
! stderr: the arguments of 'add' have the extents 2 and 3 in dimension 1
program elemental_arguments_differ
  implicit none
  integer, allocatable :: a(:), b(:), absent(:)
  a = [1, 2, 3]
  b = [1, 2]
  call add(a, absent)
  call add(a, b)
contains
  elemental subroutine add(x, y)
    integer, intent(inout) :: x
    integer, intent(in), optional :: y
    if (present(y)) x = x + y
  end subroutine
end program
