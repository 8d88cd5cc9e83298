program p
  real, target :: x ! error: conflict between EQUIVALENCE and TARGET
  equivalence (x, y)
end program
