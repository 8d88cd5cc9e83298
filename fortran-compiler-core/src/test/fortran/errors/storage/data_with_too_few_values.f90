program p
  real :: a(3)
  data a /1, 2/ ! error: more variables than values
end program
