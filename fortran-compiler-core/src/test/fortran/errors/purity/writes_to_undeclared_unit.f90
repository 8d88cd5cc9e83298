pure subroutine s(i)
  implicit none
  integer, intent(in) :: i
  write (buffer, *) i ! error: buffer
end subroutine
