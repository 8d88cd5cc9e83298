module first
  interface g
    module procedure a
  end interface
contains
  subroutine a(n) ! note: 'a' is declared here
  end subroutine
end module
module second
  interface g
    module procedure b
  end interface
contains
  subroutine b(k) ! note: 'b' is declared here
  end subroutine
end module
program p
  use first
  use second
  call g(1) ! error: cannot be told apart
end program
