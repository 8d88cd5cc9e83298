program line_endings
  implicit none
  character(*), parameter :: crlf = achar(13) // achar(10)
  character(8) :: text
  integer :: i, j, status
  open (10, file='dos.txt', access='stream')
  write (10) 'one' // crlf // '1,' // crlf // '2' // crlf // crlf // 'last'
  close (10)
  open (10, file='dos.txt')
  read (10, '(a)') text
  read (10, *) i, j
  if (text /= 'one' .or. i /= 1 .or. j /= 2) error stop 1
  read (10, '(/,a)') text
  if (text /= 'last') error stop 2
  read (10, '(a)', iostat=status) text
  if (.not. is_iostat_end(status)) error stop 3
  close (10, status='delete')
end program
