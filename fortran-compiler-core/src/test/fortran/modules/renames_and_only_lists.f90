module sizes
  implicit none
  private
  integer, parameter, public :: small = 1, large = 100
  integer, parameter :: hidden = 7
end module

module relay
  use sizes, tiny => small
  implicit none
end module

program renames_and_only_lists
  use relay
  use sizes, only: big => large
  implicit none
  ! Neither name is accessible from a module, so both may be declared again.
  integer, parameter :: small = 2, hidden = 3
  if (tiny /= 1 .or. small /= 2 .or. hidden /= 3) error stop 1
  if (big /= 100 .or. large /= 100) error stop 2
end program
