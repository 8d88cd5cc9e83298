program p
  real, allocatable :: x
  allocate (x, source=1) ! error: cannot be allocated as integer(4)
end program
