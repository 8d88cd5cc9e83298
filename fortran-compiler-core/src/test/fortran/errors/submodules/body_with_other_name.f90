module m
  interface
    module subroutine s(n)
    end subroutine
  end interface
end module
submodule (m) body
contains
  module subroutine s(k) ! error: must be named 'n'
  end subroutine
end submodule
