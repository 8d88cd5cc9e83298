module m
  integer, parameter :: dp = 8
  interface
    subroutine s(x)
      real(dp) :: x ! error: 'dp' is not declared ! help: add 'import :: dp'
    end subroutine
  end interface
end module
