program p
  print *, 1 .plus. 2 ! error: operator .plus. is not defined
end program
