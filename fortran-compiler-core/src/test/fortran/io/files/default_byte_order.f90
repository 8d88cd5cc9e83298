! flags: -fconvert=big-endian
program default_byte_order
  implicit none
  integer(1) :: bytes(10)
  character(16) :: order
  write (10) 258_2
  close (10)
  open (10, access='stream', convert='native')
  read (10) bytes
  if (any(bytes /= [0, 0, 0, 2, 1, 2, 0, 0, 0, 2])) error stop 1
  close (10, status='delete')
  open (10, status='scratch', form='unformatted')
  inquire (10, convert=order)
  if (order /= 'BIG_ENDIAN') error stop 2
end program
