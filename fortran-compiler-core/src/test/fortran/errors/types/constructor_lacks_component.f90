program p
  type t
    integer :: a, b
  end type
  print *, t(1) ! error: component 'b' of type 't' needs a value
end program
