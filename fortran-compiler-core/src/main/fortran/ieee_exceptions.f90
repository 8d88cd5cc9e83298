! The intrinsic module IEEE_EXCEPTIONS (F2018 17.2), over the <fenv.h> of glibc on x86-64.
module ieee_exceptions
  implicit none
  private

  public :: ieee_get_flag, ieee_set_flag, ieee_get_halting_mode, ieee_set_halting_mode
  public :: ieee_get_modes, ieee_set_modes, ieee_get_status, ieee_set_status
  public :: ieee_support_flag, ieee_support_halting

  type, public :: ieee_flag_type
    integer, private :: bit
  end type

  ! An fenv_t.
  type, public :: ieee_status_type
    integer, private :: environment(8)
  end type

  ! An femode_t.
  type, public :: ieee_modes_type
    integer, private :: modes(2)
  end type

  type(ieee_flag_type), parameter, public :: &
    ieee_invalid = ieee_flag_type(1), &
    ieee_divide_by_zero = ieee_flag_type(4), &
    ieee_overflow = ieee_flag_type(8), &
    ieee_underflow = ieee_flag_type(16), &
    ieee_inexact = ieee_flag_type(32), &
    ieee_usual(3) = [ieee_overflow, ieee_divide_by_zero, ieee_invalid], &
    ieee_all(5) = [ieee_usual, ieee_underflow, ieee_inexact]

  intrinsic :: ieee_support_flag, ieee_support_halting

  ! Each returns a status that cannot be a failure here. As subroutines, they are never dropped as unused values.
  abstract interface
    pure subroutine flag_action(bits) bind(c)
      integer, value :: bits
    end subroutine
    subroutine state_getter(state) bind(c)
      integer, intent(out) :: state(*)
    end subroutine
    subroutine state_setter(state) bind(c)
      integer, intent(in) :: state(*)
    end subroutine
  end interface

  procedure(flag_action) :: feclearexcept, fesetexcept, feenableexcept, fedisableexcept
  procedure(state_getter) :: fegetenv, fegetmode
  procedure(state_setter) :: fesetenv, fesetmode

  interface
    pure integer function fetestexcept(bits) bind(c)
      integer, value :: bits
    end function
    pure integer function fegetexcept() bind(c)
    end function
  end interface

contains

  elemental subroutine ieee_get_flag(flag, flag_value)
    type(ieee_flag_type), intent(in) :: flag
    logical, intent(out) :: flag_value
    flag_value = fetestexcept(flag%bit) /= 0
  end subroutine

  elemental subroutine ieee_set_flag(flag, flag_value)
    type(ieee_flag_type), intent(in) :: flag
    logical, intent(in) :: flag_value
    if (flag_value) then
      call fesetexcept(flag%bit)
    else
      call feclearexcept(flag%bit)
    end if
  end subroutine

  elemental subroutine ieee_get_halting_mode(flag, halting)
    type(ieee_flag_type), intent(in) :: flag
    logical, intent(out) :: halting
    halting = iand(fegetexcept(), flag%bit) /= 0
  end subroutine

  elemental subroutine ieee_set_halting_mode(flag, halting)
    type(ieee_flag_type), intent(in) :: flag
    logical, intent(in) :: halting
    logical :: signaling
    if (halting) then
      ! The x87 unit would trap at once on a flag that is already set.
      call ieee_get_flag(flag, signaling)
      call feclearexcept(flag%bit)
      call feenableexcept(flag%bit)
      if (signaling) call fesetexcept(flag%bit)
    else
      call fedisableexcept(flag%bit)
    end if
  end subroutine

  subroutine ieee_get_modes(modes)
    type(ieee_modes_type), intent(out) :: modes
    call fegetmode(modes%modes)
  end subroutine

  subroutine ieee_set_modes(modes)
    type(ieee_modes_type), intent(in) :: modes
    call fesetmode(modes%modes)
  end subroutine

  subroutine ieee_get_status(status_value)
    type(ieee_status_type), intent(out) :: status_value
    call fegetenv(status_value%environment)
  end subroutine

  subroutine ieee_set_status(status_value)
    type(ieee_status_type), intent(in) :: status_value
    call fesetenv(status_value%environment)
  end subroutine
end module
