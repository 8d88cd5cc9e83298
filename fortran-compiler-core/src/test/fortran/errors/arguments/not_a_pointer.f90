program p
  real :: x
  call s(x) ! error: must be a pointer
contains
  subroutine s(q)
    real, pointer :: q
  end subroutine
end program
