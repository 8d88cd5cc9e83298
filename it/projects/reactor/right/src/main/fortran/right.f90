module right
  use base, only: base_value
  implicit none
contains
  integer function right_value()
    right_value = base_value() + 100
  end function right_value
end module right
