program record_markers
  implicit none
  integer(1) :: bytes(20)
  integer :: n
  real(8), allocatable :: large(:), back(:)
  complex :: z

  open (10, file='big.bin', form='unformatted', convert='big_endian')
  write (10) 258, (1.0, -2.0)
  rewind (10)
  read (10) n, z
  if (n /= 258 .or. z /= (1.0, -2.0)) error stop 1
  close (10)
  open (10, file='big.bin', access='stream')
  read (10) bytes
  if (any(bytes /= [0, 0, 0, 12, 0, 0, 1, 2, 63, -128, 0, 0, -64, 0, 0, 0, 0, 0, 0, 12])) error stop 2

  ! One record in two subrecords, then an empty one.
  write (10, pos=1) -4, 1, 4, 4, 2, -4, 0, 0
  close (10)
  open (10, file='big.bin', form='unformatted')
  read (10) bytes(:8)
  if (bytes(1) /= 1 .or. bytes(5) /= 2) error stop 3
  read (10)
  backspace (10)
  backspace (10)
  read (10) n
  if (n /= 1) error stop 4

  large = [(real(n, 8), n = 1, 100000)]
  allocate (back(size(large)))
  rewind (10)
  write (10) 1, large, large(::2)
  write (10) 2
  rewind (10)
  read (10) n, back
  read (10) n
  if (any(back /= large) .or. n /= 2) error stop 5
  close (10, status='delete')
end program
