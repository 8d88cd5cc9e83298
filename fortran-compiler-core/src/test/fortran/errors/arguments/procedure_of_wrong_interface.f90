module m
contains
  subroutine one(n)
  end subroutine
  subroutine two(n, k)
  end subroutine
  subroutine apply(f)
    procedure(one) :: f
    call apply(two) ! error: it must have 1 arguments, not 2
  end subroutine
end module
