program test_left
  use checks, only: check
  use left, only: left_value
  implicit none
  call check(left_value() == 11)
end program test_left
