module m
  type t
    integer :: n
    real :: n ! error: already has a component
  end type
end module
