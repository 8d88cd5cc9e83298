program rounding_modes
  implicit none
  character(2), parameter :: modes(*) = ['ru', 'rd', 'rz', 'rn', 'rc', 'rp']
  character(8) :: text
  real :: up, down
  integer :: i
  do i = 1, size(modes)
    print '(' // modes(i) // ',5f7.2,2es10.1,f5.0)', 0.125, -0.125, 0.375, 0.001, -0.001, 1250.0, 9.99, 2.5
  end do
  write (*, '(f5.1)', round='up') 0.11
  text = '0.1'
  read (text, '(ru,f8.0)') up
  read (text, *, round='down') down
  if (up /= nearest(down, 1.0)) error stop 1
end program
