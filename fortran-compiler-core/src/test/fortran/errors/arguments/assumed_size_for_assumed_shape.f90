subroutine outer(a)
  real :: a(*)
  call s(a) ! error: not an assumed-size array
contains
  subroutine s(v)
    real :: v(:)
  end subroutine
end subroutine
