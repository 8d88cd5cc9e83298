program p
  print *, [1, 2.0] ! error: the array constructor holds integer(4)
end program
