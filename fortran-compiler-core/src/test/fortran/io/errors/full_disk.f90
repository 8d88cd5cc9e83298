! exit: 2
! stderr: No space left on device
program full_disk
  integer :: status
  open (10, file='/dev/full', action='write')
  write (10, *, iostat=status) 'lost'
  if (status <= 0) error stop 1
  write (10, *) 'lost'
  close (10)
end program
