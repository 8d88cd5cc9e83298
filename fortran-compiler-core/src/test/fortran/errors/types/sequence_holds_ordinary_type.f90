module m
  type inner
    integer :: n
  end type
  type outer
    sequence
    type(inner) :: part ! error: of a SEQUENCE type
  end type
end module
