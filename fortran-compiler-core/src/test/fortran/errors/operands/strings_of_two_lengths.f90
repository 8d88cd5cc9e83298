program p
  print *, ['a', 'bc'] ! error: has length 2 ! help: [character(len=2)
end program
