program p
  real :: a(n) ! error: 'n' is used before its declaration
  integer, parameter :: n = 3 ! note: 'n' is declared here
end program
