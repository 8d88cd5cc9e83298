module m
  type t
  contains
    final :: s
  end type
contains
  subroutine s(self) ! error: final subroutine 's'
    class(t) :: self
  end subroutine
end module
