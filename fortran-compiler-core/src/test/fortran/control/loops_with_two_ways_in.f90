! Branches that no nesting of loops can express.
program loops_with_two_ways_in
  implicit none
  if (walk(0) /= 121212) error stop 1
  if (walk(1) /= 21212) error stop 2
  if (walk(2) /= 31212) error stop 3
  if (nested(4) /= 14) error stop 4
contains
  integer function walk(start) result(trace)
    integer, intent(in) :: start
    trace = 0
    go to (20, 30), start
10  trace = 10*trace + 1
20  trace = 10*trace + 2
    if (trace < 10000) go to 10
    return
30  trace = 3
    go to 10
  end function

  integer function nested(n) result(total)
    integer, intent(in) :: n
    integer :: i, j
    total = 0
    outer: do i = 1, n
      do j = 1, n
        select case (i*j)
        case (2)
          cycle
        case (4)
          cycle outer
        case (9)
          exit outer
        end select
        total = total + i*j
      end do
    end do outer
    total = total + 1
  end function
end program
