module m
  interface
    module subroutine s
    end subroutine
  end interface
end module
submodule (m) body
contains
  module subroutine other ! error: no ancestor declares an interface
  end subroutine
end submodule
