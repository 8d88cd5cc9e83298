program p
  real :: a(2)
  where (.true.) a = 0 ! error: must be a logical array
end program
