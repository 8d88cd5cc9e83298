program p
  read *, n + 1 ! error: must be a variable
end program
