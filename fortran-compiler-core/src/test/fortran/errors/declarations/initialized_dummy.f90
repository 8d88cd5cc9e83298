subroutine s(n)
  integer :: n = 1 ! error: conflict between dummy argument and initialization
end subroutine
