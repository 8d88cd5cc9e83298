! flags: -std=f2018
program extensions_are_reported
  parameter m = 2 ! warning: without parentheses
  parameter (j = (m))
  type :: t(n)
    integer, len :: n
    integer :: v(n) = 1 ! warning: default initialization
  end type
  type(t(j)) :: x
  x = t(2, 3) ! warning: a type parameter in the list
  if (sum(x%v) /= 6) error stop 1
end program
