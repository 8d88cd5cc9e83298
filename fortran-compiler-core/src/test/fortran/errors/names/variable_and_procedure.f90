module m
  integer :: f ! note: first declared here
contains
  subroutine f ! error: 'f' is already declared
  end subroutine
end module
