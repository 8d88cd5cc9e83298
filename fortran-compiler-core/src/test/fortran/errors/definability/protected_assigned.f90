module m
  integer, protected :: n ! note: 'n' is declared here
end module
program p
  use m
  n = 1 ! error: is PROTECTED
end program
