program p
  integer :: a(3) = [1, 2] ! error: shape
end program
