module m
  interface g ! error: has both functions and subroutines
    module procedure a, b
  end interface
contains
  subroutine a(n)
  end subroutine
  function b(x)
    b = x
  end function
end module
