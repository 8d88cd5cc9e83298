program p
  type, abstract :: t
  end type
  type(t) :: x ! error: cannot have an abstract type
end program
