program absent_optional_arguments
  implicit none
  integer, target :: grid(2, 3) = 0
  call check(0)
  call check(1, 2, 2.0_8, [9, 0], .true., 'zebra')
contains
  subroutine check(given, n, x, list, back, word)
    integer, intent(in) :: given
    integer, intent(in), optional :: n, list(2)
    real(8), intent(in), optional :: x
    logical, intent(in), optional :: back
    character(*), intent(in), optional :: word
    integer :: one, pair(2)
    character(3) :: text
    one = 1
    pair = [-5, 5]
    text = 'aba'
    if (max(one, -one, n) /= 1 + given .or. min(3d0 * one, 4d0, x) /= 3 - given) error stop 1
    if (any(max(pair, -9, list) /= [-5 + 14 * given, 5])) error stop 2
    if (cmplx(one, x) /= cmplx(1, 2 * given)) error stop 3
    if (index(text, 'a', back) /= 1 + 2 * given .or. scan(text, 'ab', back) /= 1 + 2 * given) error stop 4
    if (ishftc(2 * one, 1, n) /= 4 - 3 * given) error stop 5
    if (size(grid, n) /= 6 - 3 * given) error stop 6
    if (max(text, 'b', word) /= merge('zebra', 'b    ', given == 1)) error stop 7
    if (selected_real_kind(10 * one, radix=n) /= 8) error stop 8
  end subroutine
end program
