pure subroutine s(q)
  real, pointer, intent(in) :: q
  q = 1 ! error: even through a pointer
end subroutine
