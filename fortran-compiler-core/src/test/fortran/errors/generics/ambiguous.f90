module m
  interface g ! error: cannot be told apart
    module procedure a, b
  end interface
contains
  subroutine a(n) ! note: 'a' is declared here
  end subroutine
  subroutine b(k) ! note: 'b' is declared here
  end subroutine
end module
