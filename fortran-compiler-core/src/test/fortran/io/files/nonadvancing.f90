program nonadvancing
  implicit none
  character(4) :: piece
  character(:), allocatable :: line
  integer :: i, count, status

  open (10, status='scratch')
  write (10, '(a,2x)', advance='no') 'ab'
  write (10, '(t2,i1)', advance='no') 7
  write (10, '(a)') '!'
  do i = 1, 50001
    write (10, '(a)', advance='no') 'xyz'
  end do
  rewind (10)
  read (10, '(a)', advance='no', size=count) piece
  if (piece /= 'ab' .or. count /= 4) error stop 1
  read (10, '(a)', advance='no', size=count, eor=10) piece
  error stop 2
10 if (piece /= ' 7!' .or. count /= 3) error stop 3

  line = ''
  do
    read (10, '(a)', advance='no', size=count, iostat=status) piece
    if (status /= 0) exit
    if (len(line) < 8) line = line // piece
  end do
  if (.not. is_iostat_eor(status) .or. count /= 3 .or. line /= 'xyzxyzxy') error stop 4

  rewind (10)
  write (10, '(a,t1,a)', advance='no') 'abcd', 'a'
  write (10, '(a)') 'x'
  rewind (10)
  read (10, '(a)') piece
  if (piece /= 'axcd') error stop 5
end program
