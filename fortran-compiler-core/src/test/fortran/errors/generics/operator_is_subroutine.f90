module m
  interface operator(.op.) ! error: must be a function
    module procedure s
  end interface
contains
  subroutine s(n)
    integer, intent(in) :: n
  end subroutine
end module
