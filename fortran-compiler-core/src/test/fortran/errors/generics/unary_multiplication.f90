module m
  interface operator(*) ! error: does not take 1 operand
    module procedure f
  end interface
contains
  logical function f(x)
    logical, intent(in) :: x
    f = x
  end function
end module
