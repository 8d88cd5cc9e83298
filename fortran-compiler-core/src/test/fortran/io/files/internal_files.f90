program internal_files
  implicit none
  character(6) :: records(2, 3), text
  integer :: a, b, status
  records = 'unused'
  write (records(2, :), '(i2)') 1, 2
  if (any(records(2, :) /= [' 1    ', ' 2    ', 'unused']) .or. any(records(1, :) /= 'unused')) error stop 1
  read (records(2, 2:1:-1), *) a, b
  if (a /= 2 .or. b /= 1) error stop 2
  write (text, '(a)', iostat=status) 'too long'
  if (status == 0) error stop 3
  write (text, '(i1)', iostat=status) 1, 2
  if (status == 0) error stop 4
  write (text, '(a,a)') digits_of(12), digits_of(345)
  if (text /= '12 345') error stop 5
contains
  pure character(3) function digits_of(n)
    integer, intent(in) :: n
    write (digits_of, '(i0)') n
  end function
end program
