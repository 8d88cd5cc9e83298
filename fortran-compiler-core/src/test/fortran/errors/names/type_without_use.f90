module shapes
  type circle
  end type
end module
program p
  type(circle) :: c ! error: there is no derived type 'circle' ! help: use shapes, only: circle
end program
