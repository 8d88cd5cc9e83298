program p
  real :: a(2)
  x = a ! error: cannot be assigned to real(4)
end program
