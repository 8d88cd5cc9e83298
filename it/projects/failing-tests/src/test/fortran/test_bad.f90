program test_bad
  implicit none
  print "(a)", "expected 2, got 3"
  error stop "wrong sum"
end program test_bad
