! A Cray pointee may be a procedure, with or without an interface.
program cray_pointer_to_procedure
  implicit none
  external :: increment, action
  integer, external :: twice
  pointer (address, action)
  interface
    integer function mapping(n)
      integer, intent(in) :: n
    end function
  end interface
  pointer (other, mapping)
  integer :: n

  n = 1
  address = loc(increment)
  call action(n)
  call apply(action, n)
  other = loc(twice)
  if (mapping(n) /= 6) error stop 1
  call inner
contains
  subroutine inner
    if (mapping(4) /= 8) error stop 2
  end subroutine
end program

subroutine apply(procedure, n)
  external :: procedure
  call procedure(n)
end subroutine

subroutine increment(n)
  n = n + 1
end subroutine

integer function twice(n)
  integer, intent(in) :: n
  twice = 2 * n
end function
