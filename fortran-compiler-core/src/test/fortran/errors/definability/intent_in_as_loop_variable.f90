subroutine s(n)
  integer, intent(in) :: n
  do n = 1, 2 ! error: is INTENT(IN)
  end do
end subroutine
