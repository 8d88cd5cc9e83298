program p
  real :: a(2)
  print *, size(a, 2) ! error: dim
end program
