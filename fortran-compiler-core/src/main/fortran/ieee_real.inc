! The procedures of IEEE_ARITHMETIC whose first argument is real(wp). The including module defines wp, and the
! suffix that the C library's functions have for that kind.
  public :: ieee_class, ieee_is_finite, ieee_is_nan, ieee_is_negative, ieee_is_normal, ieee_signbit, ieee_logb
  public :: ieee_next_up, ieee_next_down, ieee_value, ieee_fma, ieee_max_num, ieee_max_num_mag, ieee_min_num
  public :: ieee_min_num_mag, ieee_rint, ieee_copy_sign, ieee_next_after, ieee_rem, ieee_unordered, ieee_scalb
  public :: ieee_max, ieee_max_mag, ieee_min, ieee_min_mag
  public :: ieee_quiet_eq, ieee_quiet_ne, ieee_quiet_lt, ieee_quiet_le, ieee_quiet_gt, ieee_quiet_ge
  public :: ieee_signaling_eq, ieee_signaling_ne, ieee_signaling_lt, ieee_signaling_le, ieee_signaling_gt
  public :: ieee_signaling_ge

  generic :: ieee_class => class_of
  generic :: ieee_is_finite => is_finite
  generic :: ieee_is_nan => is_nan
  generic :: ieee_is_negative => is_negative
  generic :: ieee_is_normal => is_normal
  generic :: ieee_signbit => signbit
  generic :: ieee_logb => logb
  generic :: ieee_next_up => next_up
  generic :: ieee_next_down => next_down
  generic :: ieee_value => value_of
  generic :: ieee_fma => fma
  generic :: ieee_max => maximum
  generic :: ieee_max_mag => maximum_mag
  generic :: ieee_min => minimum
  generic :: ieee_min_mag => minimum_mag
  generic :: ieee_max_num => max_num
  generic :: ieee_max_num_mag => max_num_mag
  generic :: ieee_min_num => min_num
  generic :: ieee_min_num_mag => min_num_mag
  generic :: ieee_rint => rint, rint_in_mode
  generic :: ieee_copy_sign => copy_sign_4, copy_sign_8, copy_sign_10, copy_sign_16
  generic :: ieee_next_after => next_after_4, next_after_8, next_after_10, next_after_16
  generic :: ieee_rem => rem_4, rem_8, rem_10, rem_16
  generic :: ieee_unordered => unordered_4, unordered_8, unordered_10, unordered_16
  generic :: ieee_scalb => scalb_1, scalb_2, scalb_4, scalb_8, scalb_16
  generic :: ieee_quiet_eq => quiet_eq
  generic :: ieee_quiet_ne => quiet_ne
  generic :: ieee_quiet_lt => quiet_lt
  generic :: ieee_quiet_le => quiet_le
  generic :: ieee_quiet_gt => quiet_gt
  generic :: ieee_quiet_ge => quiet_ge
  generic :: ieee_signaling_eq => signaling_eq
  generic :: ieee_signaling_ne => signaling_ne
  generic :: ieee_signaling_lt => signaling_lt
  generic :: ieee_signaling_le => signaling_le
  generic :: ieee_signaling_gt => signaling_gt
  generic :: ieee_signaling_ge => signaling_ge

  abstract interface
    pure real(wp) function unary(x) bind(c)
      import :: wp
      real(wp), value :: x
    end function
    pure real(wp) function binary(x, y) bind(c)
      import :: wp
      real(wp), value :: x, y
    end function
  end interface

  procedure(unary), bind(c, name='logb' // suffix) :: c_logb
  procedure(unary), bind(c, name='nextdown' // suffix) :: c_nextdown
  procedure(unary), bind(c, name='nextup' // suffix) :: c_nextup
  procedure(unary), bind(c, name='rint' // suffix) :: c_rint
  procedure(unary), bind(c, name='round' // suffix) :: c_round
  procedure(unary), bind(c, name='roundeven' // suffix) :: c_roundeven
  procedure(unary), bind(c, name='trunc' // suffix) :: c_trunc
  procedure(unary), bind(c, name='ceil' // suffix) :: c_ceil
  procedure(unary), bind(c, name='floor' // suffix) :: c_floor
  procedure(binary), bind(c, name='fmax' // suffix) :: c_fmax
  procedure(binary), bind(c, name='fmaxmag' // suffix) :: c_fmaxmag
  procedure(binary), bind(c, name='fmin' // suffix) :: c_fmin
  procedure(binary), bind(c, name='fminmag' // suffix) :: c_fminmag
  procedure(binary), bind(c, name='nextafter' // suffix) :: c_nextafter

  interface
    pure real(wp) function c_fma(x, y, z) bind(c, name='fma' // suffix)
      import :: wp, suffix
      real(wp), value :: x, y, z
    end function
    pure real(wp) function c_scalbn(x, n) bind(c, name='scalbn' // suffix)
      import :: wp, suffix
      real(wp), value :: x
      integer, value :: n
    end function
  end interface

  ! Values are classified by their bits, because comparing a signaling NaN would raise a flag.
  integer, parameter :: sign_position = 8 * wp - 1
  integer(bits_kind), parameter :: magnitude_mask = maskr(sign_position, bits_kind)
  integer(bits_kind), parameter :: quiet_bit = shiftl(1_bits_kind, digits(1.0_wp) - 2)
  integer(bits_kind), parameter :: smallest_normal = shiftl(1_bits_kind, digits(1.0_wp) - merge(0, 1, wp == 10))
  integer(bits_kind), parameter :: infinity = magnitude_mask - maskr(digits(1.0_wp) - 1, bits_kind)

contains

  elemental integer(bits_kind) function magnitude(x)
    real(wp), intent(in) :: x
    magnitude = iand(transfer(x, magnitude), magnitude_mask)
  end function

  elemental logical function signbit(x)
    real(wp), intent(in) :: x
    signbit = btest(transfer(x, infinity), sign_position)
  end function

  elemental logical function is_nan(x)
    real(wp), intent(in) :: x
    is_nan = magnitude(x) > infinity
  end function

  elemental logical function is_finite(x)
    real(wp), intent(in) :: x
    is_finite = magnitude(x) < infinity
  end function

  elemental logical function is_negative(x)
    real(wp), intent(in) :: x
    is_negative = signbit(x) .and. .not. is_nan(x)
  end function

  elemental logical function is_normal(x)
    real(wp), intent(in) :: x
    is_normal = is_finite(x) .and. (magnitude(x) >= smallest_normal .or. magnitude(x) == 0)
  end function

  elemental type(ieee_class_type) function class_of(x)
    real(wp), intent(in) :: x
    if (is_nan(x)) then
      class_of = merge(ieee_quiet_nan, ieee_signaling_nan, iand(magnitude(x), quiet_bit) /= 0)
    else if (magnitude(x) == infinity) then
      class_of = merge(ieee_negative_inf, ieee_positive_inf, signbit(x))
    else if (magnitude(x) >= smallest_normal) then
      class_of = merge(ieee_negative_normal, ieee_positive_normal, signbit(x))
    else if (magnitude(x) /= 0) then
      class_of = merge(ieee_negative_subnormal, ieee_positive_subnormal, signbit(x))
    else
      class_of = merge(ieee_negative_zero, ieee_positive_zero, signbit(x))
    end if
  end function

  elemental real(wp) function value_of(x, class)
    real(wp), intent(in) :: x
    type(ieee_class_type), intent(in) :: class
    integer(bits_kind) :: bits
    if (class == ieee_signaling_nan) then
      bits = infinity + quiet_bit / 2
    else if (class == ieee_quiet_nan) then
      bits = infinity + quiet_bit
    else if (class == ieee_positive_inf .or. class == ieee_negative_inf) then
      bits = infinity
    else if (class == ieee_positive_normal .or. class == ieee_negative_normal) then
      bits = magnitude(42.0_wp)
    else if (class == ieee_positive_subnormal .or. class == ieee_negative_subnormal) then
      bits = quiet_bit
    else
      bits = 0
    end if
    if (any(class == [ieee_negative_inf, ieee_negative_normal, ieee_negative_subnormal, ieee_negative_zero])) then
      bits = ibset(bits, sign_position)
    end if
    value_of = transfer(bits, x)
  end function

  elemental real(wp) function rint_in_mode(x, round)
    real(wp), intent(in) :: x
    type(ieee_round_type), intent(in) :: round
    if (round == ieee_to_zero) then
      rint_in_mode = c_trunc(x)
    else if (round == ieee_up) then
      rint_in_mode = c_ceil(x)
    else if (round == ieee_down) then
      rint_in_mode = c_floor(x)
    else if (round == ieee_away) then
      rint_in_mode = c_round(x)
    else
      rint_in_mode = c_roundeven(x)
    end if
  end function

  ! Y is in the widest kind, which holds the values of all the others exactly.
  elemental real(wp) function next_toward(x, y)
    real(wp), intent(in) :: x
    real(16), intent(in) :: y
    if (y /= y .or. is_nan(x)) then
      next_toward = value_of(x, ieee_quiet_nan)
    else if (x == y) then
      next_toward = x
    else
      next_toward = c_nextafter(x, value_of(x, merge(ieee_positive_inf, ieee_negative_inf, y > x)))
    end if
  end function

  elemental real(wp) function logb(x)
    real(wp), intent(in) :: x
    logb = c_logb(x)
  end function

  elemental real(wp) function next_up(x)
    real(wp), intent(in) :: x
    next_up = c_nextup(x)
  end function

  elemental real(wp) function next_down(x)
    real(wp), intent(in) :: x
    next_down = c_nextdown(x)
  end function

  elemental real(wp) function rint(x)
    real(wp), intent(in) :: x
    rint = c_rint(x)
  end function

  elemental real(wp) function fma(a, b, c)
    real(wp), intent(in) :: a, b, c
    fma = c_fma(a, b, c)
  end function

  ! Unlike the functions of the C library, these give a NaN for any NaN, and order -0 below +0.
  elemental real(wp) function maximum(x, y)
    real(wp), intent(in) :: x, y
    if (is_nan(x) .or. is_nan(y)) then
      maximum = x + y
    else
      maximum = merge(y, x, y > x .or. (y == x .and. signbit(x)))
    end if
  end function

  elemental real(wp) function minimum(x, y)
    real(wp), intent(in) :: x, y
    minimum = -maximum(-x, -y)
  end function

  elemental real(wp) function maximum_mag(x, y)
    real(wp), intent(in) :: x, y
    maximum_mag = maximum(x, y)
    if (.not. is_nan(maximum_mag) .and. magnitude(x) /= magnitude(y)) maximum_mag = c_fmaxmag(x, y)
  end function

  elemental real(wp) function minimum_mag(x, y)
    real(wp), intent(in) :: x, y
    minimum_mag = minimum(x, y)
    if (.not. is_nan(minimum_mag) .and. magnitude(x) /= magnitude(y)) minimum_mag = c_fminmag(x, y)
  end function

  elemental real(wp) function max_num(x, y)
    real(wp), intent(in) :: x, y
    max_num = c_fmax(x, y)
  end function

  elemental real(wp) function max_num_mag(x, y)
    real(wp), intent(in) :: x, y
    max_num_mag = c_fmaxmag(x, y)
  end function

  elemental real(wp) function min_num(x, y)
    real(wp), intent(in) :: x, y
    min_num = c_fmin(x, y)
  end function

  elemental real(wp) function min_num_mag(x, y)
    real(wp), intent(in) :: x, y
    min_num_mag = c_fminmag(x, y)
  end function

  elemental real(wp) function copy_sign_4(x, y)
    real(wp), intent(in) :: x
    real(4), intent(in) :: y
    copy_sign_4 = sign(x, real(sign(1.0_4, y), wp))
  end function

  elemental real(wp) function copy_sign_8(x, y)
    real(wp), intent(in) :: x
    real(8), intent(in) :: y
    copy_sign_8 = sign(x, real(sign(1.0_8, y), wp))
  end function

  elemental real(wp) function copy_sign_10(x, y)
    real(wp), intent(in) :: x
    real(10), intent(in) :: y
    copy_sign_10 = sign(x, real(sign(1.0_10, y), wp))
  end function

  elemental real(wp) function copy_sign_16(x, y)
    real(wp), intent(in) :: x
    real(16), intent(in) :: y
    copy_sign_16 = sign(x, real(sign(1.0_16, y), wp))
  end function

  elemental real(wp) function next_after_4(x, y)
    real(wp), intent(in) :: x
    real(4), intent(in) :: y
    next_after_4 = next_toward(x, real(y, 16))
  end function

  elemental real(wp) function next_after_8(x, y)
    real(wp), intent(in) :: x
    real(8), intent(in) :: y
    next_after_8 = next_toward(x, real(y, 16))
  end function

  elemental real(wp) function next_after_10(x, y)
    real(wp), intent(in) :: x
    real(10), intent(in) :: y
    next_after_10 = next_toward(x, real(y, 16))
  end function

  elemental real(wp) function next_after_16(x, y)
    real(wp), intent(in) :: x
    real(16), intent(in) :: y
    next_after_16 = next_toward(x, real(y, 16))
  end function

  elemental real(max(wp, 4)) function rem_4(x, y)
    real(wp), intent(in) :: x
    real(4), intent(in) :: y
    rem_4 = exact_remainder(real(x, 16), real(y, 16))
  end function

  elemental real(max(wp, 8)) function rem_8(x, y)
    real(wp), intent(in) :: x
    real(8), intent(in) :: y
    rem_8 = exact_remainder(real(x, 16), real(y, 16))
  end function

  elemental real(max(wp, 10)) function rem_10(x, y)
    real(wp), intent(in) :: x
    real(10), intent(in) :: y
    rem_10 = exact_remainder(real(x, 16), real(y, 16))
  end function

  elemental real(max(wp, 16)) function rem_16(x, y)
    real(wp), intent(in) :: x
    real(16), intent(in) :: y
    rem_16 = exact_remainder(real(x, 16), real(y, 16))
  end function

  elemental logical function unordered_4(x, y)
    real(wp), intent(in) :: x
    real(4), intent(in) :: y
    unordered_4 = is_nan(x) .or. y /= y
  end function

  elemental logical function unordered_8(x, y)
    real(wp), intent(in) :: x
    real(8), intent(in) :: y
    unordered_8 = is_nan(x) .or. y /= y
  end function

  elemental logical function unordered_10(x, y)
    real(wp), intent(in) :: x
    real(10), intent(in) :: y
    unordered_10 = is_nan(x) .or. y /= y
  end function

  elemental logical function unordered_16(x, y)
    real(wp), intent(in) :: x
    real(16), intent(in) :: y
    unordered_16 = is_nan(x) .or. y /= y
  end function

  elemental real(wp) function scalb_1(x, i)
    real(wp), intent(in) :: x
    integer(1), intent(in) :: i
    scalb_1 = c_scalbn(x, int(i))
  end function

  elemental real(wp) function scalb_2(x, i)
    real(wp), intent(in) :: x
    integer(2), intent(in) :: i
    scalb_2 = c_scalbn(x, int(i))
  end function

  elemental real(wp) function scalb_4(x, i)
    real(wp), intent(in) :: x
    integer(4), intent(in) :: i
    scalb_4 = c_scalbn(x, int(i))
  end function

  elemental real(wp) function scalb_8(x, i)
    real(wp), intent(in) :: x
    integer(8), intent(in) :: i
    scalb_8 = c_scalbn(x, int(max(-99999_8, min(i, 99999_8))))
  end function

  elemental real(wp) function scalb_16(x, i)
    real(wp), intent(in) :: x
    integer(16), intent(in) :: i
    scalb_16 = c_scalbn(x, int(max(-99999_16, min(i, 99999_16))))
  end function

  elemental logical function quiet_eq(a, b)
    real(wp), intent(in) :: a, b
    quiet_eq = a == b
  end function

  elemental logical function quiet_ne(a, b)
    real(wp), intent(in) :: a, b
    quiet_ne = a /= b
  end function

  elemental logical function quiet_lt(a, b)
    real(wp), intent(in) :: a, b
    quiet_lt = .false.
    if (.not. (is_nan(a) .or. is_nan(b))) quiet_lt = a < b
  end function

  elemental logical function quiet_le(a, b)
    real(wp), intent(in) :: a, b
    quiet_le = .false.
    if (.not. (is_nan(a) .or. is_nan(b))) quiet_le = a <= b
  end function

  elemental logical function quiet_gt(a, b)
    real(wp), intent(in) :: a, b
    quiet_gt = .false.
    if (.not. (is_nan(a) .or. is_nan(b))) quiet_gt = a > b
  end function

  elemental logical function quiet_ge(a, b)
    real(wp), intent(in) :: a, b
    quiet_ge = .false.
    if (.not. (is_nan(a) .or. is_nan(b))) quiet_ge = a >= b
  end function

  elemental logical function signaling_eq(a, b)
    real(wp), intent(in) :: a, b
    if (is_nan(a) .or. is_nan(b)) call ieee_set_flag(ieee_invalid, .true.)
    signaling_eq = a == b
  end function

  elemental logical function signaling_ne(a, b)
    real(wp), intent(in) :: a, b
    if (is_nan(a) .or. is_nan(b)) call ieee_set_flag(ieee_invalid, .true.)
    signaling_ne = a /= b
  end function

  elemental logical function signaling_lt(a, b)
    real(wp), intent(in) :: a, b
    if (is_nan(a) .or. is_nan(b)) call ieee_set_flag(ieee_invalid, .true.)
    signaling_lt = a < b
  end function

  elemental logical function signaling_le(a, b)
    real(wp), intent(in) :: a, b
    if (is_nan(a) .or. is_nan(b)) call ieee_set_flag(ieee_invalid, .true.)
    signaling_le = a <= b
  end function

  elemental logical function signaling_gt(a, b)
    real(wp), intent(in) :: a, b
    if (is_nan(a) .or. is_nan(b)) call ieee_set_flag(ieee_invalid, .true.)
    signaling_gt = a > b
  end function

  elemental logical function signaling_ge(a, b)
    real(wp), intent(in) :: a, b
    if (is_nan(a) .or. is_nan(b)) call ieee_set_flag(ieee_invalid, .true.)
    signaling_ge = a >= b
  end function
