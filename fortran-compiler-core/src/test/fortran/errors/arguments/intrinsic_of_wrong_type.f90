program p
  print *, sqrt(4) ! error: argument 'x' of 'sqrt'
end program
