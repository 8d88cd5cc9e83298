! flags: -Wall -Werror
program p
  integer :: n ! error: variable 'n' is never used
end program
