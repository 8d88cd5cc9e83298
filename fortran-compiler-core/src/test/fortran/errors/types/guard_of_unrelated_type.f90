module m
  type a
  end type
  type b
  end type
contains
  subroutine s(x)
    class(a) :: x
    select type (x)
    type is (b) ! error: is not an extension
    end select
  end subroutine
end module
