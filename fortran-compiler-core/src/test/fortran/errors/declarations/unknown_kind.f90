program p
  real(3) :: x ! error: there is no real type of kind 3
end program
