program p
  real :: a(3)
  data a(4) /1/ ! error: out of bounds
end program
