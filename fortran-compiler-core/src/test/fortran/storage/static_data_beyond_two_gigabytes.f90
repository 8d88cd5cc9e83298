module field
  real(8) :: grid(100000000)
  integer :: steps
end module

program p
  use field
  real(8) :: work(100000000)
  integer :: small
  common /big/ work
  common /little/ small
  steps = command_argument_count() + 1
  small = 5
  grid(size(grid) + 1 - steps) = 1
  work(size(work) + 1 - steps) = 2
  call add()
  call add()
  if (grid(size(grid)) /= 22) error stop
end program

subroutine add()
  use field
  real(8) :: work(100000000)
  real(8), save :: history(100000000)
  integer :: small
  common /big/ work
  common /little/ small
  associate (last => history(size(history) + 1 - steps))
    last = last + work(size(work)) + small
    grid(size(grid)) = grid(size(grid)) + last
  end associate
end subroutine
