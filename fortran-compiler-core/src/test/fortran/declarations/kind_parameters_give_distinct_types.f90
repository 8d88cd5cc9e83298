module vectors
  implicit none
  type :: vector(k)
    integer, kind :: k = 4
    real(k) :: x(2)
  end type
end module

program kind_parameters_give_distinct_types
  use vectors
  implicit none
  type(vector) :: single
  type(vector(8)) :: double, copy
  double%x = 1.0d0 / 3
  copy = double
  if (kind(single%x) /= 4 .or. kind(copy%x) /= 8) error stop 1
  if (copy%x(2) /= 1.0d0 / 3) error stop 2
end program
