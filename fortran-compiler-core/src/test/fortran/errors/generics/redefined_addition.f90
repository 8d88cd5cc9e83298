module m
  interface operator(+) ! error: for which it is intrinsic
    module procedure f
  end interface
contains
  real function f(x, y)
    real, intent(in) :: x, y
    f = x
  end function
end module
