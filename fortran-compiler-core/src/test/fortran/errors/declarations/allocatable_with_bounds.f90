program p
  real, allocatable :: a(10) ! error: each of its dimensions must be ':'
end program
