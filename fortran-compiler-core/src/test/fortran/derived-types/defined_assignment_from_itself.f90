module resetting
  implicit none
  type :: counter
    integer :: n = 0
  end type
  interface assignment(=)
    module procedure copy
  end interface
contains
  subroutine copy(to, from)
    type(counter), intent(out) :: to
    type(counter), intent(in) :: from
    to%n = to%n + from%n
  end subroutine
end module

program defined_assignment_from_itself
  use resetting
  implicit none
  type(counter) :: c(2)
  integer :: i
  c%n = [3, 4]
  do i = 1, 2
    c(i) = c(2)
  end do
  if (any(c%n /= 4)) error stop 1
end program
