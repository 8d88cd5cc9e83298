program p
  call s(1, 2) ! error: too many arguments
contains
  subroutine s(n)
  end subroutine
end program
