! flags: -Wall
module m
  integer, private :: spare ! warning: variable 'spare' is never used
  private :: helper
contains
  subroutine helper ! warning: procedure 'helper' is never used
  end subroutine
  subroutine s(n) ! warning: dummy argument 'n' is never used
    real :: x ! warning: variable 'x' is never used
  end subroutine
end module
program p
end program
