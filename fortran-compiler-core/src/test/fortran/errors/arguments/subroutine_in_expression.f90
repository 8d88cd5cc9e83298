program p
  x = s() ! error: is a subroutine
contains
  subroutine s
  end subroutine
end program
