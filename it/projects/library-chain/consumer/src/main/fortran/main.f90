program main
  use high, only: high_value
  implicit none
  print "(a, i0)", "chain ", high_value()
end program main
