submodule (chains) s
contains
  module procedure sub
    allocate(b(8) :: x)
  end procedure
end submodule
