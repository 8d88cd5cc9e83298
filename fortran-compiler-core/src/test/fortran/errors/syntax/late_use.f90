program p
  implicit none
  use iso_c_binding ! error: must come before
end program
