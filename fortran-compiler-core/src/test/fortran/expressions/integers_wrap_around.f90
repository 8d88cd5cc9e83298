! Not standard, but generators and hashes in real code depend on it.
program integers_wrap_around
  implicit none
  integer :: seed, i, negatives
  seed = 1 + command_argument_count()
  negatives = 0
  do i = 1, 100
    seed = iand(seed, huge(seed))*1103515245 + 12345
    if (seed < 0) negatives = negatives + 1
  end do
  if (negatives < 20) error stop 1
end program
