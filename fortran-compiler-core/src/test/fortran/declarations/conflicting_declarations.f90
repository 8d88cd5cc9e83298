subroutine attributes(dummy)
  implicit none
  integer, save :: dummy ! error: conflict between SAVE and dummy argument
  real, pointer, allocatable :: both ! error: conflict between POINTER and ALLOCATABLE
  integer, intent(in) :: local ! error: is not a dummy argument
  integer :: twice
  real :: twice ! error: 'twice' already has a type
  integer, parameter :: valueless ! error: needs a value
  integer(3) :: odd ! error: there is no integer type of kind 3
  real :: unbounded(:) ! error: 'unbounded' has no bounds
  character(:) :: deferred ! error: has a deferred length
  type(unknown) :: object ! error: there is no derived type 'unknown'
  twise = 1 ! error: 'twise' is not declared
end subroutine

subroutine bounds
  integer :: n
  real :: automatic(n) ! error: uses the value of 'n'
  real :: circular(size(circular)) ! error: depends on itself
end subroutine

module static
  integer :: n
  real :: table(n) ! error: must be constant
end module
