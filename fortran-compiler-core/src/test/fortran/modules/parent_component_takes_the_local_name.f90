module bases
  type :: original
    integer :: n = 1
  end type
end module

program parent_component_takes_the_local_name
  use bases, only: renamed => original
  implicit none
  type, extends(renamed) :: child
    integer :: m = 2
  end type
  type(child) :: c
  c%renamed%n = 5
  if (c%n /= 5 .or. c%m /= 2) error stop 1
end program
