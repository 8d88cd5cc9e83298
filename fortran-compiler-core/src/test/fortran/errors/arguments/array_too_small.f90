program p
  real :: a(2)
  call s(a) ! error: has 3 elements, but the array given has only 2
contains
  subroutine s(v)
    real :: v(3) ! note: 'v' is declared here
  end subroutine
end program
