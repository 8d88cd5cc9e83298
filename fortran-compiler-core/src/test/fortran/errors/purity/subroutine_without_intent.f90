pure subroutine s(x)
  real :: x ! error: must have an INTENT or VALUE
end subroutine
