module base
  implicit none
contains
  integer function base_value()
    base_value = 1
  end function base_value
end module base
