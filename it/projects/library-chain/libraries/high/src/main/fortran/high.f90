module high
  use middle, only: middle_value
  implicit none
contains
  integer function high_value()
    high_value = middle_value() + 300
  end function high_value
end module high
