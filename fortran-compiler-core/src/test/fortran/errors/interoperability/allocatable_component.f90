module m
  type, bind(c) :: t
    real, allocatable :: a(:) ! error: cannot be allocatable or a pointer
  end type
end module
