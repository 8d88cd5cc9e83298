module shapes
  implicit none
  integer, private :: scale = 10
  interface
    module function spread_out(n, x) result(y)
      integer, intent(in) :: n, x(n)
      integer :: y(2 * n)
    end function
    module subroutine bump(x)
      integer, intent(inout) :: x
    end subroutine
    module integer function at_home()
    end function
  end interface
contains
  module procedure at_home
    at_home = scale
  end procedure
end module

submodule (shapes) outer
  integer, parameter :: step = 3
contains
  module subroutine bump(x)
    integer, intent(inout) :: x
    x = x + step
  end subroutine
end submodule

submodule (shapes:outer) inner
contains
  module procedure spread_out
    integer :: last
    last = size(y)
    y(:n) = x * scale
    y(n + 1:last) = step
  end procedure
end submodule

program separate_procedures_in_every_form
  use shapes
  implicit none
  integer :: k = 1
  call bump(k)
  if (k /= 4) error stop 1
  if (any(spread_out(2, [1, 2]) /= [10, 20, 3, 3])) error stop 2
  if (at_home() /= 10) error stop 3
end program
