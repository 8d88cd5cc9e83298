program p
  real :: a(2)
  call s(a) ! error: must be allocatable
contains
  subroutine s(v)
    real, allocatable :: v(:)
  end subroutine
end program
