module m
  type base
    sequence
    integer :: n
  end type
  type, extends(base) :: t ! error: cannot be extended
  end type
end module
