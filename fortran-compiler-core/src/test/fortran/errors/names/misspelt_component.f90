program p
  type t
    real :: radius
  end type
  type(t) :: c
  c%raduis = 1 ! error: has no component or binding 'raduis' ! help: did you mean 'radius'
end program
