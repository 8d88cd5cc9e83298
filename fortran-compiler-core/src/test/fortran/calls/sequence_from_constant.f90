! An element of a named constant stands for the elements from there on.
implicit none
integer, parameter :: table(5) = [1, 2, 4, 8, 16]
if (total(table(3), 3) /= 28 .or. total(table(1), table(2)) /= 3) error stop 1
contains
  integer function total(values, n)
    integer, intent(in) :: n, values(n)
    total = sum(values)
  end function
end
