program p
  real, target :: x, y
  x => y ! error: 'x' is not a pointer
end program
