module calculus
  use, intrinsic :: iso_fortran_env, only: real64
  use, intrinsic :: symbolic
  implicit none
  private
  public :: jacobian, evaluate

contains

  !> The derivative of each function by each symbol.
  pure function jacobian(functions, symbols) result(derivatives)
    type(symbolic_expr), intent(in) :: functions(:), symbols(:)
    type(symbolic_expr) :: derivatives(size(functions), size(symbols))
    integer :: j
    do j = 1, size(symbols)
      derivatives(:, j) = diff(functions, symbols(j))
    end do
  end function

  !> The values of functions where the symbols take those of a point.
  pure function evaluate(functions, symbols, point) result(values)
    type(symbolic_expr), intent(in) :: functions(:), symbols(:)
    real(real64), intent(in) :: point(:)
    real(real64) :: values(size(functions))
    type(symbolic_expr) :: remaining(size(functions))
    integer :: j
    remaining = functions
    do j = 1, size(symbols)
      remaining = subs(remaining, symbols(j), point(j))
    end do
    values = real(remaining, real64)
  end function
end module
