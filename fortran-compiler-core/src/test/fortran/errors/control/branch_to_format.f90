program p
  go to 10 ! error: cannot be a branch target
  10 format (i5)
end program
