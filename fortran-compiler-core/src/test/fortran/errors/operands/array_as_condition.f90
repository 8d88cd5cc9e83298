program p
  real :: a(2)
  if (a > 0) stop ! error: must be a scalar logical
end program
