submodule (shapes) geometry
  implicit none
contains
  module function perimeter(side) result(length)
    integer, intent(in) :: side
    integer :: length
    length = twice(twice(side))
  end function perimeter

  integer function twice(n)
    integer, intent(in) :: n
    twice = 2 * n
  end function twice
end submodule geometry
