program p
  real :: a(2), b(3)
  a = b ! error: shape [3] cannot be assigned to one of shape [2]
end program
