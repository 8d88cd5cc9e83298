program stream_access
  implicit none
  integer :: unit, position, bytes, status, n
  character(5) :: text

  open (newunit=unit, status='scratch', access='stream')
  write (unit) 'hello', 42
  inquire (unit, pos=position)
  if (position /= 10) error stop 1
  write (unit, pos=2) 'EL'
  read (unit, pos=1) text, n
  inquire (unit, size=bytes)
  if (text /= 'hELlo' .or. n /= 42 .or. bytes /= 9) error stop 2
  read (unit, pos=8, iostat=status) n
  if (.not. is_iostat_end(status)) error stop 3
  close (unit)

  open (newunit=unit, status='scratch', access='stream', form='formatted')
  write (unit, '(a)') 'one' // new_line('a') // 'two'
  inquire (unit, pos=position)
  write (unit, *) 3
  read (unit, *, pos=position) n
  read (unit, '(/,a)', pos=1) text
  if (n /= 3 .or. text /= 'two') error stop 4
end program
