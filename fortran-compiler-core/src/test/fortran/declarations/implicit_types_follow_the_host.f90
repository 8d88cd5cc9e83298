program implicit_types_follow_the_host
  implicit double precision (a-c), character(3) (s)
  a = 1
  shared = 'abcdef'
  call inner
  if (shared /= 'xyz') error stop 1
contains
  subroutine inner
    implicit integer(8) (b)
    if (kind(a) /= 8 .or. kind(c) /= 8) error stop 2
    b = 7.9
    if (b /= 7) error stop 3
    shared = 'xyzzy'
  end subroutine
end program
