program other
  implicit none
  error stop 3
end program other
