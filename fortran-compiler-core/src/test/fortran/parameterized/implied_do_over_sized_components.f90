! Components whose size depends on a LEN parameter are not evenly spaced, though their objects are.
program implied_do_over_sized_components
  implicit none
  type row(n)
    integer, len :: n
    integer :: v(n)
  end type
  type(row(:)), allocatable :: rows(:)
  integer, allocatable :: filler(:)
  character(20) :: line
  integer :: i

  ! A freed block of the same size is given out first, which spoils any regular pattern.
  allocate (filler(2))
  allocate (row(2) :: rows(1))
  deallocate (filler, rows)
  allocate (row(2) :: rows(5))
  do i = 1, 5
    rows(i)%v = [i, -i]
  end do
  write (line, '(5i2)') (rows(i)%v(1), i = 1, 5)
  if (line /= ' 1 2 3 4 5') error stop 1
end program
