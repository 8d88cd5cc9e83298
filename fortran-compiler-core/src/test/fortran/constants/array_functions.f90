! Transformational functions, sections and implied DO in constant expressions.
implicit none
integer :: i, j
integer, parameter :: a(0:1, 3) = reshape([4, 9, 2, 9, 7, 1], [2, 3])
integer, parameter :: triangle(*) = [((j, j = 1, i), i = 1, 3)], sums(*) = [(sum(triangle(:i)), i = 1, 3)]
integer, parameter :: many(5000) = [(2 * i, i = 1, 5000)], total = sum(many / 2)
logical, parameter :: checks(*) = [ &
  a(1, 2) == 9, all(a(0, 3:1:-1) == [7, 2, 4]), all(a(1, [3, 1]) == [1, 9]), all(lbound(a) == [0, 1]), &
  all(ubound(a(:, 2:)) == [2, 2]), all(lbound(a + 1) == 1), size(triangle) == 6, all(sums == [1, 2, 4]), &
  total == 12502500, all(sum(a, 1) == [13, 11, 8]), product(a, a < 5) == 8, all(maxval(a, 2) == [7, 9]), &
  minval(a, mask=.false.) == huge(0), count(a > 3) == 4, all(maxloc(a) == [2, 1]), &
  all(maxloc(a, back=.true.) == [2, 2]), all(minloc(a, 1) == [1, 1, 2]), all(findloc(a, 5) == 0), &
  iall([7, 14]) == 6, parity(a > 4), norm2([3.0, 4.0]) == 5, dot_product([(0, 1)], [(0, 1)]) == 1, &
  all(matmul([1, -1], a) == [-5, -7, 6]), all(transpose(a) == reshape(a, [3, 2], order=[2, 1])), &
  all(cshift(a, [1, -1], 2) == reshape([2, 1, 7, 9, 4, 9], [2, 3])), all(eoshift([1, 2, 3], -1) == [0, 1, 2]), &
  all(pack(a, a > 7, [0, 0, 5]) == [9, 9, 5]), all(unpack([1], [.false., .true.], 8) == [8, 1]), &
  all(spread([1, 2], 1, 2) == reshape([1, 1, 2, 2], [2, 2])), all(reshape([1], [3], [5, 6]) == [1, 5, 6]), &
  transfer(transfer(42, .true.), 0) == 42, &
  all(transfer(258_2, [0_1]) == [2, 1]), transfer('abcd', 0) == 1684234849, all(merge(1, [2, 3], [.true., .false.]) == [1, 3])]
if (.not. all(checks)) then
  print *, findloc(checks, .false.)
  error stop 1
end if
if (many(total / 12502500 + 9) /= 20) error stop 2
end
