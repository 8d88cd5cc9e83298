! flags: -Wall -Werror -std=f2018
program p
  implicit none
  integer :: i, read_in, by_call, sized(3), in_list
  real :: exact
  character(4) :: text
  namelist /group/ in_list
  write (text, '(i4)') 7
  read (text, *) read_in
  call set(by_call)
  exact = 0.5d0
  if (read_in < 0) read (*, group)
  if (read_in < 0) print *, in_list
  if (sum([(i, i = 1, size(sized))]) + read_in + by_call + exact /= 14.5) error stop 1
contains
  subroutine set(n)
    integer, intent(out) :: n
    n = 1
  end subroutine
end program
