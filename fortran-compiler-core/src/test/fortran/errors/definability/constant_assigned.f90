program p
  integer, parameter :: n = 1 ! note: 'n' is declared here
  n = 2 ! error: is a named constant
end program
