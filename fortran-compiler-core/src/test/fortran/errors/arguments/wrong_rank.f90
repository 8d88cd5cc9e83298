program p
  real :: a(2, 2)
  call s(a) ! error: must have rank 1, not 2
contains
  subroutine s(v)
    real :: v(:)
  end subroutine
end program
