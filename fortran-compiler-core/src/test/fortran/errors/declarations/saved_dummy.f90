subroutine s(n)
  integer, save :: n ! error: conflict between SAVE and dummy argument
end subroutine
