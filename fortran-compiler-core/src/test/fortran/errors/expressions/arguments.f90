module m
  implicit none
  interface either
    module procedure set, grow
  end interface
contains
  subroutine set(n, scale)
    integer, intent(out) :: n
    real, optional :: scale
    n = 0
  end subroutine
  subroutine grow(a)
    real, allocatable :: a(:)
  end subroutine
  subroutine fixed(a)
    real :: a(4)
  end subroutine
  subroutine apply(f)
    procedure(twice) :: f
  end subroutine
  real function twice(x)
    real, intent(in) :: x
    twice = 2 * x
  end function
  pure subroutine clean(x)
    real, intent(out) :: x
    x = twice(1.0) ! error: 'twice' is not pure
  end subroutine
  subroutine faults(given)
    integer, intent(in) :: given
    integer :: n, list(2)
    real :: x, a(3)
    external :: unknown
    call set(x) ! error: argument 'n' of 'set' must be integer(4), not real(4)
    call set(list) ! error: must have rank 0, not 1
    call set() ! error: argument 'n' of 'set' is missing
    call set(n, x, x) ! error: too many arguments
    call set(n, scael=x) ! error: has no argument named 'scael'
    call set(n, n=n) ! error: is given twice
    call set(n + 1) ! error: must be a variable
    call set(given) ! error: 'given' is INTENT(IN)
    call grow(a) ! error: must be allocatable
    call fixed(a) ! error: has 4 elements, but the array given has only 3
    call apply(set) ! error: it must be a function
    call either(x) ! error: no specific procedure of generic 'either'
    call twice(x) ! error: is a function
    x = fixed(a) ! error: is a subroutine
    call unknown(n=1) ! error: needs an explicit interface
  end subroutine
end module
