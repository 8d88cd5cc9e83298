program p
  call s(1.0) ! error: must have rank 1, not 0
contains
  subroutine s(v)
    real :: v(3)
  end subroutine
end program
