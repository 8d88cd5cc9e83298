pure real function f(x)
  real :: x ! error: must have INTENT(IN) or VALUE
  f = x
end function
