module faulty
  implicit none
  integer :: counter
  interface pick ! error: 'first' and 'second' of generic 'pick' cannot be told apart
    module procedure first, second
  end interface
contains
  subroutine first(x)
    real, intent(in) :: x
  end subroutine

  subroutine second(x, y)
    real, intent(in) :: x
    real, intent(in), optional :: y
  end subroutine

  pure integer function careless(x)
    integer :: x ! error: must have INTENT(IN) or VALUE
    integer :: calls = 0 ! error: not allowed in a pure procedure
    counter = 1 ! error: a pure procedure cannot change 'counter'
    careless = x
  end function

  elemental subroutine whole(x)
    real, intent(in) :: x(3) ! error: must be a scalar
  end subroutine
end module
