program direct_access
  implicit none
  real(8) :: row(3)
  integer :: length, i, j, next, status
  character(8) :: text

  inquire (iolength=length) i, row
  if (length /= 28) error stop 1
  open (10, status='scratch', access='direct', recl=length)
  do i = 9000, 1, -1
    write (10, rec=i) i, [(0.5d0 * i + j, j = 1, 3)]
  end do
  write (10, rec=7) -7
  read (10, rec=8000) i, row
  inquire (10, nextrec=next)
  if (i /= 8000 .or. row(3) /= 4003 .or. next /= 8001) error stop 2
  read (10, rec=7) i
  if (i /= -7) error stop 3
  write (10, rec=1, iostat=status) row, row
  if (status <= 0) error stop 4
  read (10, rec=9001, iostat=status) i
  if (status == 0) error stop 5

  open (11, status='scratch', access='direct', form='formatted', recl=6)
  write (11, '(i3)', rec=2) 20, 30
  write (11, '(a)', rec=1) 'abcdef'
  read (11, '(a6,/,i6,/,i3)', rec=1) text, i, j
  if (text /= 'abcdef' .or. i /= 20 .or. j /= 30) error stop 6
end program
