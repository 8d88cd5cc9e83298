program main
  use left, only: left_value
  use right, only: right_value
  implicit none
  print "(a, i0)", "total ", left_value() + right_value()
end program main
