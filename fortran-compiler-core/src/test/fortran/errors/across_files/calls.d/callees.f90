subroutine scale(x, factor) ! note: 'scale' is defined here
  x = x * factor
end subroutine
real(8) function norm(x)
norm = x
end function
subroutine fill(a)
  real :: a(:), b(2)
  a = 0
  return
  entry first(b)
  b = 0
end subroutine
