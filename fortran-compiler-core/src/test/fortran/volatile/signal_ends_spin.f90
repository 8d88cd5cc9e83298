! The loop holds no call, so only VOLATILE makes it read the flag again.
module interrupt
  use iso_c_binding
  implicit none
  integer(c_int), volatile :: rung = 0
  interface
    function signal(number, handler) bind(c)
      import
      integer(c_int), value :: number
      type(c_funptr), value :: handler
      type(c_funptr) :: signal
    end function
    function ualarm(microseconds, interval) bind(c)
      import
      integer(c_int), value :: microseconds, interval
      integer(c_int) :: ualarm
    end function
  end interface
contains
  subroutine ring(number) bind(c)
    integer(c_int), value :: number
    rung = number
  end subroutine
end module

program signal_ends_spin
  use interrupt
  implicit none
  integer(c_int), parameter :: sigalrm = 14
  type(c_funptr) :: previous
  previous = signal(sigalrm, c_funloc(ring))
  if (ualarm(20000_c_int, 0_c_int) /= 0) error stop 1
  do while (rung == 0)
  end do
  if (rung /= sigalrm) error stop 2
end program
