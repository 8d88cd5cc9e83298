program p
  type point
  end type
  type(piont) :: a ! error: there is no derived type 'piont' ! help: did you mean 'point'
end program
