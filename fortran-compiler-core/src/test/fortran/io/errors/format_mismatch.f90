program format_mismatch
  implicit none
  character(80) :: text, format, message
  integer :: status
  write (text, '(i3)', iostat=status, iomsg=message) 1.5
  if (index(message, 'Expected INTEGER') /= 1) error stop 1
  format = '(i3'
  write (text, format, iostat=status) 1
  if (status /= 5006) error stop 2
  format = '("no data")'
  write (text, format, iostat=status) 1
  if (status == 0) error stop 3
  format = '(i3)'
  write (text, format) 1
  if (text /= '  1') error stop 4
end program
