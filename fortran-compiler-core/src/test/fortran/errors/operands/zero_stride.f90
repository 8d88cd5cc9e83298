program p
  real :: a(4)
  a(1:4:0) = 0 ! error: must not be zero
end program
