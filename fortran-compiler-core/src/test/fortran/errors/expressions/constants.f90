subroutine s(n)
  implicit none
  integer :: n, i
  integer, parameter :: table(3) = [1, 2, 3]
  integer, parameter :: a = n ! error: 'n' is not a constant
  integer, parameter :: b = 1 / (table(1) - 1) ! error: division by zero
  integer, parameter :: c = table(table(3) + 1) ! error: outside the bounds 1:3
  integer, parameter :: d(2) = table ! error: do not conform
  real, parameter :: e = sqrt(-1.0) ! error: outside the domain of 'sqrt'
  integer, parameter :: f = sum([(i, i = 1, 2000000000)]) ! error: which is the limit
  character(*), parameter :: g = repeat('ab', 2000000000) ! error: which is the limit
  n = 2147483648 ! error: too big for integer(4)
  n = 1e39 ! error: too big for real(4)
  n = 1_3 ! error: integer has no kind 3
  n = huge(n) + 1 ! warning: wraps around
  table(1) = 0 ! error: is a named constant
end
