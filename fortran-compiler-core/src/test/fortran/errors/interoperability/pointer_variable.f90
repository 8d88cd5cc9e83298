module m
  real, pointer, bind(c) :: q ! error: cannot be allocatable or a pointer
end module
