subroutine s(a)
  real :: a(*)
  a = 0 ! error: needs an upper bound
end subroutine
