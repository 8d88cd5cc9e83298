program huge_repeated_initial_value
  character(3) :: s(100000000) = "abc" ! error: more than 200000000 bytes
  print *, s(command_argument_count() + 1)
end program
