! The intrinsic module IEEE_ARITHMETIC (F2018 17.2). It joins the generic procedures of one private module per
! real kind, which all share their text.

module ieee_arithmetic_base
  use ieee_exceptions
  implicit none
  private :: same_class, different_class, same_round, different_round
  private :: fegetround, fesetround, fegetmode, fesetmode, flush_to_zero

  type :: ieee_class_type
    integer, private :: code
  end type

  ! The codes of the modes that the processor has are those of <fenv.h>.
  type :: ieee_round_type
    integer, private :: code
  end type

  type(ieee_class_type), parameter :: &
    ieee_other_value = ieee_class_type(0), &
    ieee_signaling_nan = ieee_class_type(1), &
    ieee_quiet_nan = ieee_class_type(2), &
    ieee_negative_inf = ieee_class_type(3), &
    ieee_negative_normal = ieee_class_type(4), &
    ieee_negative_subnormal = ieee_class_type(5), &
    ieee_negative_zero = ieee_class_type(6), &
    ieee_positive_zero = ieee_class_type(7), &
    ieee_positive_subnormal = ieee_class_type(8), &
    ieee_positive_normal = ieee_class_type(9), &
    ieee_positive_inf = ieee_class_type(10), &
    ieee_negative_denormal = ieee_negative_subnormal, &
    ieee_positive_denormal = ieee_positive_subnormal

  type(ieee_round_type), parameter :: &
    ieee_nearest = ieee_round_type(0), &
    ieee_down = ieee_round_type(1024), &
    ieee_up = ieee_round_type(2048), &
    ieee_to_zero = ieee_round_type(3072), &
    ieee_away = ieee_round_type(-1), &
    ieee_other = ieee_round_type(-2)

  ! A bit of the MXCSR register, which is the second word of an femode_t.
  integer, parameter :: flush_to_zero = 15

  generic :: operator(==) => same_class, same_round
  generic :: operator(/=) => different_class, different_round

  interface
    pure real(16) function exact_remainder(x, y) bind(c, name='remainderf128')
      real(16), value :: x, y
    end function
    integer function fegetround() bind(c)
    end function
    subroutine fesetround(mode) bind(c)
      integer, value :: mode
    end subroutine
    subroutine fegetmode(modes) bind(c)
      integer, intent(out) :: modes(2)
    end subroutine
    subroutine fesetmode(modes) bind(c)
      integer, intent(in) :: modes(2)
    end subroutine
  end interface

contains

  elemental logical function same_class(a, b)
    type(ieee_class_type), intent(in) :: a, b
    same_class = a%code == b%code
  end function

  elemental logical function different_class(a, b)
    type(ieee_class_type), intent(in) :: a, b
    different_class = a%code /= b%code
  end function

  elemental logical function same_round(a, b)
    type(ieee_round_type), intent(in) :: a, b
    same_round = a%code == b%code
  end function

  elemental logical function different_round(a, b)
    type(ieee_round_type), intent(in) :: a, b
    different_round = a%code /= b%code
  end function

  subroutine ieee_get_rounding_mode(round_value, radix)
    type(ieee_round_type), intent(out) :: round_value
    integer, intent(in), optional :: radix
    round_value%code = fegetround()
    if (present(radix)) then
      if (radix /= 2) round_value = ieee_other
    end if
  end subroutine

  subroutine ieee_set_rounding_mode(round_value, radix)
    type(ieee_round_type), intent(in) :: round_value
    integer, intent(in), optional :: radix
    if (present(radix)) then
      if (radix /= 2) return
    end if
    call fesetround(round_value%code)
  end subroutine

  subroutine ieee_get_underflow_mode(gradual)
    logical, intent(out) :: gradual
    integer :: modes(2)
    call fegetmode(modes)
    gradual = .not. btest(modes(2), flush_to_zero)
  end subroutine

  subroutine ieee_set_underflow_mode(gradual)
    logical, intent(in) :: gradual
    integer :: modes(2)
    call fegetmode(modes)
    modes(2) = merge(ibclr(modes(2), flush_to_zero), ibset(modes(2), flush_to_zero), gradual)
    call fesetmode(modes)
  end subroutine
end module

module ieee_arithmetic_4
  use ieee_arithmetic_base
  implicit none
  private
  integer, parameter :: wp = 4, bits_kind = 4
  character(*), parameter :: suffix = 'f'
  include 'ieee_real.inc'
end module

module ieee_arithmetic_8
  use ieee_arithmetic_base
  implicit none
  private
  integer, parameter :: wp = 8, bits_kind = 8
  character(*), parameter :: suffix = ''
  include 'ieee_real.inc'
end module

module ieee_arithmetic_10
  use ieee_arithmetic_base
  implicit none
  private
  integer, parameter :: wp = 10, bits_kind = 16
  character(*), parameter :: suffix = 'l'
  include 'ieee_real.inc'
end module

module ieee_arithmetic_16
  use ieee_arithmetic_base
  implicit none
  private
  integer, parameter :: wp = 16, bits_kind = 16
  character(*), parameter :: suffix = 'f128'
  include 'ieee_real.inc'
end module

module ieee_arithmetic
  use ieee_arithmetic_base
  use ieee_arithmetic_4
  use ieee_arithmetic_8
  use ieee_arithmetic_10
  use ieee_arithmetic_16
  implicit none
  private :: exact_remainder

  intrinsic :: ieee_int, ieee_real
  intrinsic :: ieee_selected_real_kind, ieee_support_datatype, ieee_support_denormal, ieee_support_divide
  intrinsic :: ieee_support_inf, ieee_support_io, ieee_support_nan, ieee_support_rounding, ieee_support_sqrt
  intrinsic :: ieee_support_standard, ieee_support_subnormal, ieee_support_underflow_control
end module
