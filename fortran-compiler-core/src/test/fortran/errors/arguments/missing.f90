program p
  call s(1) ! error: argument 'm' of 's' is missing
contains
  subroutine s(n, m)
  end subroutine
end program
