program p
  logical :: a, b
  print *, a == b ! error: operator == is not defined ! help: .eqv.
end program
