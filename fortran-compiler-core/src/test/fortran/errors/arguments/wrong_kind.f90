program p
  call s(1.5) ! error: must be real(8), not real(4)
contains
  subroutine s(x)
    real(8) :: x
  end subroutine
end program
