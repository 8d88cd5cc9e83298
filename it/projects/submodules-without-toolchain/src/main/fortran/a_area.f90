submodule (shapes:geometry) area_of_shapes
  implicit none
contains
  module procedure area
    integer :: doubled
    doubled = twice(side * side)
    square = doubled / 2
  end procedure area
end submodule area_of_shapes
