program p
  if (n) stop ! error: must be a scalar logical
end program
