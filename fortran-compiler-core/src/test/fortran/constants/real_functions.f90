! Real constants are correctly rounded in every kind.
implicit none
real(16), parameter :: pi = 3.14159265358979323846264338327950288_16
logical, parameter :: checks(*) = [ &
  4 * atan(1.0) == real(pi, 4), acos(-1d0) == real(pi, 8), 2 * asin(1.0_10) == real(pi, 10), 4 * atan(1.0_16) == pi, &
  exp(1d0) == 2.718281828459045235d0, log(2.0_16) == 0.693147180559945309417232121458176568_16, &
  sqrt(2.0_10) == 1.41421356237309504880_10, log10(1d300) == 300, 10d0**(-5) == 1d-5, 8.0**(1 / 3.0) == 2, &
  sin(1d22) == -0.85220084976718880177d0, gamma(5d0) == 24, gamma(-0.5d0) == -3.5449077018110320546d0, &
  erf(0.5d0) == 0.52049987781304653768d0, erfc(20d0) == 5.3958656116079009289d-176, &
  bessel_j0(1d0) == 0.76519768655796655145d0, bessel_yn(2, 1d0) == -1.6506826068162543911d0, &
  sind(30d0) == 0.5d0, cosd(90.0) == 0, atan2(-0d0, -1d0) == -real(pi, 8), hypot(3d200, 4d200) > 4.9d200, &
  nint(2.5) == 3, nint(-2.5) == -3, floor(-0.5) == -1, ceiling(0.1_16) == 1, aint(-1.7) == -1, &
  modulo(-1.0, 3.0) == 2, mod(5.5_10, 2.0_10) == 1.5, sign(1.0, -0.0) == -1, &
  nearest(1.0_16, 1.0) - 1 == epsilon(1.0_16), 1 - nearest(1.0_10, -1.0) == epsilon(1.0_10) / 2, &
  spacing(0.0) == tiny(0.0), exponent(8.0) == 4, fraction(-6d0) == -0.75d0, set_exponent(3.0, 0) == 0.75, &
  rrspacing(1.0) == 2.0**23, scale(tiny(1.0_16), 3) == 8 * tiny(1.0_16), &
  selected_real_kind(16) == 10, selected_real_kind(r=400) == 10, selected_real_kind(40) == -1, &
  (1, 2) * (3, 4) == (-5, 10), (-5, 10) / (3, 4) == (1, 2), (0, 1)**2 == -1, abs((3, 4)) == 5, &
  sqrt((-4.0, 0.0)) == (0, 2), sqrt((-4.0, -0.0)) == (0, -2), aimag(log((-1d0, 0d0))) == real(pi, 8), &
  abs(sin(asin((2d0, 1d0))) - (2, 1)) < 1d-14, abs(tanh(atanh((0.5d0, -3d0))) - (0.5, -3)) < 1d-13]
if (.not. all(checks)) then
  print *, findloc(checks, .false.)
  error stop 1
end if
end
