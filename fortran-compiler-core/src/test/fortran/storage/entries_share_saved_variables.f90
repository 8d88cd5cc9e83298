subroutine reset(start)
  integer :: start, total, amount
  save total
  total = start
  return
entry add(amount)
  total = total + amount
  amount = total
end subroutine

program entries_share_saved_variables
  integer :: n = 5
  call reset(10)
  call add(n)
  if (n /= 15) error stop 1
end program
