program exit_names_any_construct
  implicit none
  integer :: i, j, visits
  visits = 0
  rows: do i = 1, 3
    do j = 1, 3
      if (j == 2) cycle rows
      if (i == 3) exit rows
      visits = visits + 1
    end do
  end do rows
  if (visits /= 2) error stop 1
  check: block
    integer :: visits
    visits = 0
    choice: if (visits == 0) then
      exit choice
      error stop 2
    end if choice
    exit check
    error stop 3
  end block check
  if (visits /= 2) error stop 4
end program
