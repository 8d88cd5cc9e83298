module m
  integer, private :: secret
end module
program p
  use m, only: secret ! error: has no public name 'secret'
end program
