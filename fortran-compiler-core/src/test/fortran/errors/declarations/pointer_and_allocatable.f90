program p
  real, pointer, allocatable :: a(:) ! error: conflict between POINTER and ALLOCATABLE
end program
