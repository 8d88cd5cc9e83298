! flags: -Wall
module m
contains
  subroutine s(n)
    integer, intent(out) :: n ! warning: is INTENT(OUT), but is never given a value
    integer :: total ! note: 'total' is declared here
    print *, total + 1 ! warning: 'total' is used, but is never given a value
  end subroutine
  function f() ! warning: the result 'f' is never given a value
  end function
end module
program p
end program
