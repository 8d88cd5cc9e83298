program p
  type t
  end type
  class(t) :: x ! error: is declared with CLASS
end program
