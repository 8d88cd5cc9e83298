! flags: -finit-integer=-7 -finit-real=inf -finit-logical=true -finit-character=42 -finit-derived
module kept
  integer :: of_the_module
end module

program p
  use kept
  integer :: large(100000), given = 2
  integer :: in_common
  common /shared/ in_common
  if (any(large /= -7) .or. given /= 2) error stop 1
  if (of_the_module /= 0 .or. in_common /= 0) error stop 2
  call check(5000, 1)
  call check(3, 2)
  if (total() /= -6) error stop 3
contains
  subroutine check(n, visit)
    integer, intent(in) :: n, visit
    type base
      real(8) :: weight
    end type
    type, extends(base) :: item
      integer :: unset(2), set = 3
      integer, allocatable :: list(:)
    end type
    type(item) :: items(2)
    integer(1) :: small
    integer, save :: count
    real :: automatic(n)
    real(10) :: extended
    complex(16) :: z
    logical(8) :: flag
    character(n) :: text
    character(2, 4) :: wide
    if (small /= -7 .or. .not. flag) error stop 4
    if (any(automatic <= huge(1.0)) .or. extended <= huge(extended) .or. z%im <= huge(z%im)) error stop 5
    if (text /= repeat('*', n) .or. wide /= 4_'**') error stop 6
    if (any(items(2)%unset /= -7) .or. items(2)%set /= 3 .or. items(1)%weight <= huge(1d0)) error stop 7
    if (allocated(items(1)%list)) error stop 8
    count = count + 1
    if (count /= visit - 7) error stop 9
    small = 0; flag = .false.; automatic = 0; text = ''
  end subroutine

  integer function total()
    total = total + 1
  end function
end program
