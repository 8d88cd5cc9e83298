program p
  type t
    real, allocatable :: a(:)
  end type
  type(t) :: x
  print *, x ! error: needs a defined input/output procedure
end program
