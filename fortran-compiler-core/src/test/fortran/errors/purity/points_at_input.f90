pure subroutine s(x)
  real, target, intent(in) :: x
  real, pointer :: q
  q => x ! error: cannot point at 'x'
end subroutine
