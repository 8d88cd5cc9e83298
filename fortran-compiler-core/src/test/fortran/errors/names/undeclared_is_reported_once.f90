program p
  implicit none
  x = 1 ! error: 'x' is not declared
  print *, x + 1, sin(x)
end program
