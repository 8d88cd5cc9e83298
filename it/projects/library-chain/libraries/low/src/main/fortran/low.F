module low
  implicit none
contains
  integer function low_value()
    low_value = ONE
  end function low_value
end module low
