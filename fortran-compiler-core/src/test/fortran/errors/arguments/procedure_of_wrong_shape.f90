module m
contains
  subroutine pair(a)
    real :: a(2)
  end subroutine
  subroutine triple(a)
    real :: a(3)
  end subroutine
  subroutine apply(f)
    procedure(pair) :: f
    call apply(triple) ! error: must have the shape [2]
  end subroutine
end module
