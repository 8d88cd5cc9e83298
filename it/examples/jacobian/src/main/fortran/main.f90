!> Derives the Jacobian of spherical coordinates, and checks it against central differences.
program spherical
  use, intrinsic :: iso_fortran_env, only: real64
  use, intrinsic :: symbolic
  use calculus
  implicit none
  real(real64), parameter :: point(3) = [2.0_real64, 0.7_real64, 1.3_real64], h = 1e-5_real64
  type(symbolic_expr) :: q(3), position(3), derivatives(3, 3)
  real(real64) :: step(3), differences(3)
  integer :: i, j

  q = symbol([character(5) :: 'r', 'theta', 'phi'])
  position = q(1)*[sin(q(2))*cos(q(3)), sin(q(2))*sin(q(3)), cos(q(2))]
  derivatives = jacobian(position, q)
  do i = 1, 3
    print '(*(a, :, ",  "))', derivatives(i, :)
  end do

  do j = 1, 3
    step = 0
    step(j) = h
    differences = (cartesian(point + step) - cartesian(point - step))/(2*h)
    if (any(abs(evaluate(derivatives(:, j), q, point) - differences) > 1e-8_real64)) then
      error stop 'the Jacobian differs from the finite differences'
    end if
  end do
  print '(a)', 'The Jacobian agrees with finite differences.'

contains

  pure function cartesian(p)
    real(real64), intent(in) :: p(3)
    real(real64) :: cartesian(3)
    cartesian = p(1)*[sin(p(2))*cos(p(3)), sin(p(2))*sin(p(3)), cos(p(2))]
  end function
end program
