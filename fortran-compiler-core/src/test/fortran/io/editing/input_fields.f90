program input_fields
  implicit none
  character(40) :: text
  character(3) :: short
  character(6) :: long
  integer :: i, j, k, status
  integer(1) :: small
  real :: x, y, z
  logical :: p, q

  text = ' 1 2 1 2    '
  read (text, '(i4,bz,i4,i4)') i, j, k
  if (i /= 12 .or. j /= 102 .or. k /= 0) error stop 1
  text = '12345 1.5+2 -25d-1'
  read (text, '(f5.2,f6.0,e7.0)') x, y, z
  if (x /= 123.45 .or. y /= 150.0 .or. z /= -2.5) error stop 2
  text = ' 1.5 1.5e0'
  read (text, '(2p,f4.0,f6.0)') x, y
  if (x /= 0.015 .or. y /= 1.5) error stop 3
  text = '101 17 fF'
  read (text, '(b3,o3,z3)') i, j, k
  if (i /= 5 .or. j /= 15 .or. k /= 255) error stop 4
  text = ' .true. Fish'
  read (text, '(l7,l5)') p, q
  if (.not. p .or. q) error stop 5
  text = 'abcdefgh'
  read (text, '(a5,a3)') short, long
  if (short /= 'cde' .or. long /= 'fgh') error stop 6
  open (10, status='scratch')
  write (10, '(a)') '7,8.5,'
  rewind (10)
  read (10, '(i10,f10.0)') i, x
  if (i /= 7 .or. x /= 8.5) error stop 7
  text = '-128 128 1x'
  read (text, '(i4)') small
  if (small /= -huge(small) - 1) error stop 8
  read (text, '(4x,i4)', iostat=status) small
  if (status <= 0) error stop 9
  read (text, '(t9,i3)', iostat=status) i
  if (status <= 0) error stop 10
end program
