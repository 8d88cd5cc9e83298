! Integer operations and bit functions in constant expressions, up to 128 bits.
implicit none
integer(16), parameter :: big = 2_16**100 + 1
integer(1), parameter :: minus = -86_1
logical, parameter :: checks(*) = [ &
  7 / (-2) == -3, mod(-7, 3) == -1, modulo(-7, 3) == 2, modulo(7, -3) == -2, 2**(-1) == 0, (-1)**(-3) == -1, &
  dim(3, 5) == 0, sign(4, -1) == -4, max(1, 7_8, 3) == 7, kind(max(1, 7_8)) == 8, &
  big / 2_16**98 == 4, popcnt(big) == 2, leadz(big) == 27, huge(big) == 2_16**126 - 1 + 2_16**126, &
  ishft(minus, -1) == 85, shifta(minus, 1) == -43, shiftl(minus, 1) == 84, ishftc(minus, 1) == 85, &
  ishftc(3, -1, 4) == 9, ibits(minus, 1, 3) == 5, ibset(0_1, 7) == -127 - 1, not(minus) == 85, &
  dshiftl(1_1, minus, 2) == 6, dshiftr(1_1, minus, 2) == 106, maskl(1, 1) < 0, maskr(5) == 31, &
  merge_bits(12, 10, 6) == 12, bgt(minus, 127_1), blt(1, -1), trailz(0_2) == 16, poppar(7) == 1, &
  iand(255, z'0f') == 15, int(z'ff', 1) == -1, real(z'3f800000') == 1, &
  selected_int_kind(10) == 8, selected_int_kind(39) == -1, range(big) == 38, &
  out_of_range(128, 0_1), .not. out_of_range(127.4, 0_1, .true.), out_of_range(127.5, 0_1, .true.)]
if (.not. all(checks)) then
  print *, findloc(checks, .false.)
  error stop 1
end if
end
