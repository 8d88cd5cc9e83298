program p
  implicit none
  integer :: counter
  countr = 1 ! error: 'countr' is not declared ! help: did you mean 'counter'
end program
