program p
  real :: a(1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1) ! error: more than 15 dimensions
end program
