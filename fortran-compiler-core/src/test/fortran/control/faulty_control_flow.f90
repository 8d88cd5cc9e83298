subroutine branches(n)
  integer :: n, i
  go to 99 ! error: label 99 is not defined
  go to 20 ! error: enters a construct
10 continue
10 continue ! error: label 10 is already defined
  block
20  continue
  end block
  exit ! error: EXIT is not inside a DO construct
  do i = 1, n
    i = 2 ! error: is the variable of a loop
    cycle outer ! error: not inside a construct named 'outer'
  end do
  do concurrent (i = 1:n)
    return ! error: RETURN cannot leave
  end do
  select case (n)
  case (1:5)
  case (5) ! error: overlaps another one
  case ('x') ! error: of the selector's type
  end select
end subroutine
