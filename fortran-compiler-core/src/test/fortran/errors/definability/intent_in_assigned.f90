subroutine s(n)
  integer, intent(in) :: n ! note: 'n' is declared here
  n = 1 ! error: is INTENT(IN)
end subroutine
