program p
  integer, target :: n
  real, pointer :: q
  q => n ! error: cannot point at integer(4)
end program
