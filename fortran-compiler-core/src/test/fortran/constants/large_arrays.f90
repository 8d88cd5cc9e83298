! Large constants are exact, and one repeated value takes no room.
implicit none
integer :: i
integer, parameter :: n = 100000, same(50000000) = 7
integer, parameter :: up(n) = [(i, i = 1, n)], down(n) = up(n:1:-1)
real(10), parameter :: halves(n) = down / 2.0_10
integer, parameter :: checks(3) = [maxval(up + down), count(halves > 10), 2 * same(40000000)]
if (any(checks /= [n + 1, n - 20, 14])) error stop 1
i = 4097
if (up(i) /= i .or. halves(i) /= (n + 1 - i) / 2.0_10) error stop 2
end
