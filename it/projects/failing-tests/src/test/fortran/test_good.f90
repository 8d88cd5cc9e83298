program test_good
  implicit none
  stop "all is well"
end program test_good
