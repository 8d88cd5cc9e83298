module m
  type t
    integer, private :: n ! note: 'n' is declared here
  end type
end module
program p
  use m
  type(t) :: x
  x%n = 1 ! error: is private to type 't'
end program
