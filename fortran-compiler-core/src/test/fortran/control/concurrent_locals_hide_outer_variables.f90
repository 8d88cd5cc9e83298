program concurrent_locals_hide_outer_variables
  implicit none
  integer :: i, scratch, base, results(3)
  i = -1
  scratch = -2
  base = 10
  do concurrent (i = 1:3) local(scratch) local_init(base)
    scratch = i * i
    base = base + scratch
    results(i) = base
  end do
  if (any(results /= [11, 14, 19])) error stop 1
  if (i /= -1 .or. scratch /= -2 .or. base /= 10) error stop 2
end program
