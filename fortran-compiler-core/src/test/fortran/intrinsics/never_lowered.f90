! These functions have no lowering, so semantics has to resolve them even for arguments that are not constant.
program never_lowered
  use, intrinsic :: ieee_arithmetic
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env
  implicit none
  real :: x = 0.5
  logical :: yes = .true., no = .false.
  character(2) :: a = 'a', b = 'b'
  integer, pointer :: p
  type(ieee_flag_type) :: flag = ieee_overflow
  call models([1], [x])
  p => null(p)
  if (and(yes, no) .or. .not. or(yes, no) .or. xor(yes, yes) .or. logical(no, 1) .or. associated(p)) error stop 1
  if (lge(a, b) .or. lgt(a, b) .or. lle(b, a) .or. llt(b, a) .or. new_line(a) /= achar(10)) error stop 2
  if (int(x) /= 0 .or. real(x, 8) /= 0.5 .or. dprod(x, x) /= 0.25) error stop 3
  if (abs(cotan(x) * tan(x) - 1) > 1e-6 .or. abs(cotand(90 * x) - 1) > 1e-6) error stop 4
  if (f_c_string(a) /= 'a' // c_null_char .or. len(f_c_string(a, yes)) /= 3) error stop 5
  if (len(compiler_version() // compiler_options()) == 0) error stop 6
  if (.not. all([ieee_support_datatype(x), ieee_support_denormal(x), ieee_support_divide(x), ieee_support_inf(x), &
    ieee_support_io(x), ieee_support_nan(x), ieee_support_sqrt(x), ieee_support_standard(x), &
    ieee_support_subnormal(x), ieee_support_underflow_control(x), ieee_support_flag(flag, x), &
    ieee_support_halting(flag)])) error stop 7
contains
  subroutine models(i, r)
    integer, intent(in) :: i(:)
    real, intent(in) :: r(:)
    if (any([bit_size(i), digits(i), kind(i), radix(i), range(i)] /= [32, 31, 4, 2, 9])) error stop 8
    if (any([maxexponent(r), minexponent(r), precision(r)] /= [128, -125, 6])) error stop 9
    if (epsilon(r) /= 2.0**(-23) .or. tiny(r) /= 2.0**(-126) .or. huge(i) /= 2147483647) error stop 10
  end subroutine
end program
