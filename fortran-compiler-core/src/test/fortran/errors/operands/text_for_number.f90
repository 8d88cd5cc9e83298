program p
  n = 'one' ! error: cannot be assigned to integer(4)
end program
