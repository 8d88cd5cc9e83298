program results_outlive_their_arguments
  implicit none
  character(8) :: s, other
  integer :: a(4)
  s = 'abc'
  other = 'xyz'
  call overwrite(trim(s), s)
  if (s /= '<abc') error stop 1
  call overwrite(merge(s, other, s /= ''), s)
  if (s /= '<<abc') error stop 2
  associate (old => trim(s(3:)))
    s = ''
    if (old /= 'abc') error stop 3
  end associate
  write (other, '(2x, a, i1)') trim(other), 7
  if (other /= '  xyz7') error stop 4
  a = [1, 2, 3, 4]
  call reverse(reshape(a, [2, 2]), a)
  if (any(a /= [4, 3, 2, 1])) error stop 5
contains
  subroutine overwrite(from, to)
    character(*), intent(in) :: from
    character(*), intent(out) :: to
    to = '<'
    to(2:) = from
  end subroutine

  subroutine reverse(from, to)
    integer, intent(in) :: from(4)
    integer, intent(out) :: to(4)
    integer :: i
    do i = 1, 4
      to(i) = from(5 - i)
    end do
  end subroutine
end program
