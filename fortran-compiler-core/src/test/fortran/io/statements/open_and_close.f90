program open_and_close
  implicit none
  integer :: first, second, status, n
  character(80) :: message, word
  logical :: exists

  open (newunit=first, file='kept.txt', status='new')
  open (newunit=second, status='scratch')
  if (first >= -1 .or. second >= -1 .or. first == second) error stop 1
  write (first, *) 1
  close (first)
  open (10, file='kept.txt', position='append', status='old')
  write (10, *) 2
  open (10, decimal='comma')
  write (10, '(f3.1)') 0.5
  close (10)

  open (10, file='kept.txt', status='new', iostat=status)
  if (status <= 0) error stop 2
  word = 'sideways'
  open (10, file='kept.txt', status='replace', access=word, iostat=status)
  if (status <= 0) error stop 3
  open (10, file='missing.txt', status='old', iostat=status, iomsg=message)
  if (message /= "Cannot open file 'missing.txt': No such file or directory") error stop 4

  open (10, file='kept.txt', action='read')
  read (10, *) n, n
  read (10, '(a)') word
  if (n /= 2 .or. word /= '0,5') error stop 5
  write (10, *, err=10) 3
  error stop 6
10 close (10, status='delete')

  write (17, *) 4
  inquire (file='fort.17', exist=exists)
  if (.not. exists) error stop 7
  close (17, status='delete')
  close (99)
end program
