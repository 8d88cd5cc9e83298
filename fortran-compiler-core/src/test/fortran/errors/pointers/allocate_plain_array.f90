program p
  real :: a(2)
  allocate (a(2)) ! error: neither allocatable nor a pointer
end program
