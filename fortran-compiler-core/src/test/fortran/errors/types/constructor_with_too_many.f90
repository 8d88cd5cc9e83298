program p
  type t
    integer :: a
  end type
  print *, t(1, 2) ! error: too many values
end program
