module m
  interface assignment(=) ! error: for which it is intrinsic
    module procedure s
  end interface
contains
  subroutine s(n, x)
    integer, intent(out) :: n
    real, intent(in) :: x
  end subroutine
end module
