module m
  integer :: length
end module
program p
  use m, only: lenght ! error: has no public name 'lenght' ! help: did you mean 'length'
end program
