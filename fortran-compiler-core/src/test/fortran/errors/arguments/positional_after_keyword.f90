program p
  call s(n=1, 2) ! error: cannot follow one with a keyword
contains
  subroutine s(n, m)
  end subroutine
end program
