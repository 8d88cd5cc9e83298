program constants_take_shape_and_length
  implicit none
  integer :: i
  integer, parameter :: squares(0:*) = [(i * i, i = 0, 3)]
  character(*), parameter :: words(*) = ['one', 'two']
  integer :: counted(3) = [(i, i = 1, size(counted))]
  enum, bind(c)
    enumerator :: red, green = 5, blue
  end enum
  if (lbound(squares, 1) /= 0 .or. ubound(squares, 1) /= 3 .or. squares(3) /= 9) error stop 1
  if (len(words) /= 3 .or. words(2) /= 'two') error stop 2
  if (sum(counted) /= 6) error stop 3
  if (red /= 0 .or. blue /= 6) error stop 4
end program
