program padding_under_bz
  implicit none
  character(3) :: short = '12'
  integer :: i, j
  read (short, '(bz,i5,i4)') i, j
  if (i /= 12000 .or. j /= 0) error stop 1
  read (short, '(bn,i5)') i
  if (i /= 12) error stop 2
end program
