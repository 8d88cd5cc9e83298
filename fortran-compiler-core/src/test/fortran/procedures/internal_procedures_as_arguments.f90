! Knuth's test: each activation's internal function must see its own host's variables.
module man_or_boy
  implicit none
  abstract interface
    integer function thunk()
    end function
  end interface
contains
  recursive integer function a(start, x1, x2, x3, x4, x5) result(r)
    integer, intent(in) :: start
    procedure(thunk) :: x1, x2, x3, x4, x5
    integer :: k
    k = start
    if (k <= 0) then
      r = x4()
      r = r + x5()
    else
      r = b()
    end if
  contains
    recursive integer function b() result(s)
      k = k - 1
      s = a((k), b, x1, x2, x3, x4)
    end function
  end function
end module

program internal_procedures_as_arguments
  use man_or_boy
  implicit none
  if (a(10, one, minus_one, minus_one, one, zero) /= -67) error stop 1
contains
  integer function one()
    one = 1
  end function
  integer function minus_one()
    minus_one = -1
  end function
  integer function zero()
    zero = 0
  end function
end program
