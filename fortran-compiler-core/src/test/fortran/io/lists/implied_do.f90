program implied_do
  implicit none
  type particle
    integer :: id
    real :: x(2)
  end type
  type(particle) :: p(3)
  integer :: a(3, 4), order(3), i, j, n, status
  character(80) :: text

  a = reshape([(i, i = 1, 12)], shape(a))
  write (text, '(*(i3))') ((a(i, j), j = 4, 1, -2), i = 1, 3), (a(i, i + 1), i = 1, 3), (a(i, 1), i = 2, 1)
  if (text /= ' 10  4 11  5 12  6  4  8 12' .or. i /= 2 .or. j /= 0) error stop 1
  write (text, '(*(i3))') a(1:3:2, 2:3), 2 * a(2, :2), (i, -i, i = 1, 2)
  if (text /= '  4  6  7  9  4 10  1 -1  2 -2') error stop 2

  text = '2 30 40 50'
  read (text, *) n, (a(i, 1), i = 1, n)
  if (any(a(:, 1) /= [30, 40, 3]) .or. i /= 3) error stop 3
  order = [3, 1, 2]
  read (text, *) a(order, 2)
  if (any(a(:, 2) /= [30, 40, 2])) error stop 4
  read (text, *, iostat=status) ((a(i, j), i = 1, 3), j = 1, 4)
  if (status >= 0 .or. i /= 2 .or. j /= 2) error stop 5

  text = '1 .5 1.5  2 2.5 3.5  3 4.5 5.5'
  read (text, *) p
  write (text, '(3i2,3f4.1,i2,2f4.1)') (p(i)%id, i = 1, 3), p%x(2), p(2)
  if (text /= ' 1 2 3 1.5 3.5 5.5 2 2.5 3.5') error stop 6
end program
