program p
  call s(1.5) ! error: argument 'n' of 's' must be integer(4), not real(4)
contains
  subroutine s(n) ! note: 's' is declared here
    integer :: n
  end subroutine
end program
