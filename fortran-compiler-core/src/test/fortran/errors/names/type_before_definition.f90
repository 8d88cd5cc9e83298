program p
  type(t) :: x ! error: 't' is used before its declaration
  type t
  end type
end program
