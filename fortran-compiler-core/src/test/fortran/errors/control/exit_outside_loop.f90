program p
  exit ! error: EXIT is not inside a DO construct
end program
