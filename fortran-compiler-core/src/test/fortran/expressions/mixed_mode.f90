! Operands are converted as the standard says, and no sooner.
implicit none
integer :: i = 7, j = 2
integer(8) :: long = 3000000000_8
real :: x = 0.1
double precision :: d = 0.1d0
complex :: z = (1, 2)
logical(1) :: small = .true.
if (i / j * 2.0 /= 6) error stop 1
if (2.0 * i / j /= 7) error stop 2
if (long + i /= 3000000007_8) error stop 3
if (x == d) error stop 4
if (kind(z * d) /= 8 .or. kind(x**long) /= 4 .or. kind(i**x) /= 4) error stop 5
if ((-2.0)**j /= 4 .or. -j**2 /= -4 .or. j**3**j /= 512) error stop 6
if (.not. (small .and. i > j) .or. kind(small .or. .true.) /= 4) error stop 7
if (z /= cmplx(1, j) .or. z%im /= j) error stop 8
i = -2.9
z = d
if (i /= -2 .or. z /= x) error stop 9
if (amax0(i, j) /= 2 .or. max1(x, 3.9) /= 3 .or. dprod(x, x) /= dble(x)**2) error stop 10
end
