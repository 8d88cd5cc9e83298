program main
  use shapes
  implicit none
  print "(a, i0, a, i0)", "area ", area(3), ", perimeter ", perimeter(3)
end program main
