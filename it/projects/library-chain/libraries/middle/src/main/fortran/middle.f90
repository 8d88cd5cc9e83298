module middle
  use low, only: low_value
  implicit none
contains
  integer function middle_value()
    middle_value = low_value() + 20
  end function middle_value
end module middle
