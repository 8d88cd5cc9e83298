program p
  call s(1, n=2) ! error: is given twice
contains
  subroutine s(n)
  end subroutine
end program
