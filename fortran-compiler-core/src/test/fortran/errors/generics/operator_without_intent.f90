module m
  interface operator(.op.) ! error: argument 'x' of 'f' must be INTENT(IN)
    module procedure f
  end interface
contains
  function f(x)
    f = x
  end function
end module
