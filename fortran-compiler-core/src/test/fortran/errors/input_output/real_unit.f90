program p
  write (1.0, *) 1 ! error: the unit must be
end program
