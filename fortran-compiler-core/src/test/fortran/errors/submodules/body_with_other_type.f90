module m
  interface
    module subroutine s(n) ! note: 's' is declared here
      integer :: n
    end subroutine
  end interface
end module
submodule (m) body
contains
  module subroutine s(n) ! error: does not match its interface
    real :: n
  end subroutine
end submodule
