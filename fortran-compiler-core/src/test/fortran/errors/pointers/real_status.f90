program p
  real, allocatable :: x
  allocate (x, stat=y) ! error: must be a scalar integer variable
end program
