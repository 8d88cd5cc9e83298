program p
  use iso_c_bindings ! error: cannot find module 'iso_c_bindings' ! help: did you mean 'iso_c_binding'
  implicit none
  integer(c_int) :: n
  n = c_sizeof(n)
end program
