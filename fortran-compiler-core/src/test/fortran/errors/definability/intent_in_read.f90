subroutine s(n)
  integer, intent(in) :: n
  read *, n ! error: is INTENT(IN)
end subroutine
