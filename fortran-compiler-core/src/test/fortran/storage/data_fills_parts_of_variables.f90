program data_fills_parts_of_variables
  implicit none
  type :: point
    integer :: x, y
  end type
  integer, parameter :: three = 3
  integer :: i, j, triangle(3, 3), strided(6), mask
  character(6) :: word
  real :: mixed(2)
  type(point) :: points(2)
  data ((triangle(i, j), i = 1, j), j = 1, 3) /1, 2*2, three*3/
  data strided(1:5:2), strided([6, 2, 4]) /3*0, 6, 2, 4/
  data word(1:3), word(4:) /'ab', 'wxyz'/
  data mask /z'ff'/, mixed /1, -2.5d0/
  data points(1) /point(1, 2)/, points(2)%x, points(2)%y /3, 4/
  if (triangle(1, 1) /= 1 .or. triangle(2, 2) /= 2 .or. any(triangle(:, 3) /= 3)) error stop 1
  if (any(strided /= [0, 2, 0, 4, 0, 6])) error stop 2
  if (word /= 'ab wxy') error stop 3
  if (mask /= 255 .or. any(mixed /= [1.0, -2.5])) error stop 4
  if (any(points%x /= [1, 3]) .or. any(points%y /= [2, 4])) error stop 5
end program
