module left
  use base, only: base_value
  implicit none
contains
  integer function left_value()
    left_value = base_value() + 10
  end function left_value
end module left
