function f() bind(c)
  real :: f(2) ! error: cannot be passed to or from C
end function
