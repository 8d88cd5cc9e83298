program p
  integer :: n ! note: first declared here
  real :: n ! error: 'n' already has a type
end program
