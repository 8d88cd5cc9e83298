program list_input
  implicit none
  character(30) :: lines(3)
  character(12) :: words(3)
  integer :: n(7), status
  complex :: z(2)
  logical :: flags(3)
  real(8) :: x(3)

  n = -1
  lines = [character(30) :: ',2 , ,2*4', '', ' , 1* 7 8']
  read (lines, *) n
  if (any(n /= [-1, 2, -1, 4, 4, -1, 7])) error stop 1
  n = -1
  lines(1) = '1 2 / 3'
  read (lines, *) n
  if (any(n(:3) /= [1, 2, -1])) error stop 2

  lines(1) = '2*''it''''s, / ok'' plain/'
  read (lines, *) words
  if (any(words /= [character(12) :: 'it''s, / ok', 'it''s, / ok', 'plain'])) error stop 3
  lines = [character(30) :: '(1, -2e1) ( 3', ', 4 ) T .f., true', '1 .5d1 1+2']
  read (lines, *) z, flags, x
  if (any(z /= [(1, -20), (3, 4)]) .or. any(flags .neqv. [.true., .false., .true.])) error stop 4
  if (any(x /= [1, 5, 100])) error stop 5

  lines(1) = '1,5;;2,5'
  read (lines(1), *, decimal='comma') x
  if (any(x /= [1.5d0, 5d0, 2.5d0])) error stop 6
  lines(1) = '1 2.5'
  read (lines(1), *, iostat=status) n(:2)
  if (status <= 0) error stop 7
  read (lines(1), *, iostat=status) x
  if (.not. is_iostat_end(status)) error stop 8
end program
