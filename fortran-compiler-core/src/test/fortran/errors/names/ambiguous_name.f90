module a
  integer :: n
end module
module b
  integer :: n
end module
program p
  use a
  use b
  n = 1 ! error: 'n' is ambiguous
end program
