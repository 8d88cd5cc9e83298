subroutine s
  integer, intent(in) :: n ! error: is not a dummy argument
end subroutine
