module m
  interface assignment(=) ! error: must be INTENT(OUT) or INTENT(INOUT)
    module procedure s
  end interface
contains
  subroutine s(n, text)
    integer, intent(in) :: n
    character(*), intent(in) :: text
  end subroutine
end module
