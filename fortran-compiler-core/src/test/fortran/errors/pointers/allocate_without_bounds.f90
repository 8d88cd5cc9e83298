program p
  real, allocatable :: a(:)
  allocate (a) ! error: has rank 1, but the number of bounds is 0
end program
