program exact_angles
  implicit none
  real(8) :: right(6) = [0, 90, 180, 270, 360, -90], x = 30, many = 360d0 * 2d0**40 + 150
  real :: halves(4) = [0.5, 1.0, 1.5, -2.0], quarter = 0.25
  if (any(sind(right) /= [0, 1, 0, -1, 0, -1]) .or. any(cosd(right) /= [1, 0, -1, 0, 1, 0])) error stop 1
  if (sind(x) /= 0.5 .or. cosd(2 * x) /= 0.5 .or. cosd(4 * x) /= -0.5 .or. sind(many) /= 0.5) error stop 2
  if (tand(1.5 * x) /= 1 .or. tand(4.5 * x) /= -1 .or. tand(right(3)) /= 0) error stop 3
  if (tand(right(2)) < huge(x) .or. tand(right(4)) > -huge(x)) error stop 4
  if (sign(1d0, sind(-right(3))) /= -1 .or. sign(1d0, cosd(right(2))) /= 1) error stop 5
  if (any(sinpi(halves) /= [1, 0, -1, 0]) .or. any(cospi(halves) /= [0, -1, 0, 1])) error stop 6
  if (tanpi(quarter) /= 1 .or. acospi(-halves(2)) /= 1 .or. atan2pi(quarter, quarter) /= 0.25) error stop 7
  if (any(sign(1d0, sind([-180d0, 180d0])) /= sign(1d0, sind([-right(3), right(3)])))) error stop 8
  if (any(sign(1d0, tand([-180d0, 180d0, -360d0])) /= sign(1d0, tand([-right(3), right(3), -right(5)])))) error stop 9
  if (any(sign(1.0, [sinpi(-2.0), tanpi(1.0)]) /= sign(1.0, [sinpi(halves(4)), tanpi(halves(2))]))) error stop 10
end program
