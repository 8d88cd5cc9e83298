program main
  implicit none
  call greet()
contains
  subroutine greet()
    print "(a)", "hello"
  end subroutine greet
end program main
