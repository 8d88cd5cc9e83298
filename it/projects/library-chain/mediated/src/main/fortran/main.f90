program main
  use middle, only: middle_value
  implicit none
  print "(a, i0)", "mediated ", middle_value()
end program main
