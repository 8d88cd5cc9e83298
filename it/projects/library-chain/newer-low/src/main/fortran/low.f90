module low
  implicit none
contains
  integer function low_value()
    low_value = 2
  end function low_value
end module low
