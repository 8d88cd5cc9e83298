subroutine s(n)
  integer, intent(in) :: n
  call set(n) ! error: is INTENT(IN)
contains
  subroutine set(k)
    integer, intent(out) :: k
  end subroutine
end subroutine
