program p
  if (n = 1) stop ! error: write '==' to compare
end program
