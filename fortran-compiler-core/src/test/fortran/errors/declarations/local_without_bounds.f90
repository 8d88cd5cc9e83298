program p
  real :: a(:) ! error: must be allocatable, a pointer or a dummy argument
end program
