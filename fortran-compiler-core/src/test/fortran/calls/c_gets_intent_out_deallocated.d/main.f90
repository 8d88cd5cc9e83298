! C cannot deallocate an INTENT(OUT) allocatable on entry, so the caller does.
program c_gets_intent_out_deallocated
  use iso_c_binding
  implicit none
  interface
    integer(c_int) function has_data(x) bind(c)
      import
      integer(c_int), allocatable, intent(out) :: x(:)
    end function
  end interface
  integer(c_int), allocatable :: x(:)

  allocate (x(3))
  if (has_data(x) /= 0) error stop 1
  if (allocated(x)) error stop 2
end program
