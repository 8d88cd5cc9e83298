module promises
  interface
    module subroutine kept_badly(x)
      integer, intent(in) :: x
    end subroutine
  end interface
end module

submodule (promises) attempts
contains
  module subroutine kept_badly(x) ! error: its argument 'x' must be integer(4)
    real, intent(in) :: x
  end subroutine

  module procedure never_promised ! error: no ancestor declares an interface
  end procedure
end submodule

submodule (promises:absent) orphan ! error: cannot find 'promises:absent'
end submodule
