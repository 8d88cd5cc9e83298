module m
  type inner
    integer :: n
  end type
  type, bind(c) :: outer
    type(inner) :: part ! error: its type must have BIND(C)
  end type
end module
