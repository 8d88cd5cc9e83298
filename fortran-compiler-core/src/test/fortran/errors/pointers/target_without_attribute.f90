program p
  real :: x ! note: 'x' is declared here
  real, pointer :: q
  q => x ! error: must have the TARGET
end program
