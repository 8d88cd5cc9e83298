! Heat conduction along a rod whose ends are held at fixed temperatures.
module rod
  use, intrinsic :: iso_fortran_env, only: real64
  implicit none
  private
  public :: advance

  interface
    ! Takes explicit time steps. They are stable while the diffusion number is at most one half.
    module subroutine advance(temperature, diffusion, steps)
      real(real64), intent(inout) :: temperature(:)
      real(real64), intent(in) :: diffusion
      integer, intent(in) :: steps
    end subroutine advance
  end interface
end module rod
