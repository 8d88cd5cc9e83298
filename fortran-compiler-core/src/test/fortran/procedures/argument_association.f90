module callees
  implicit none
contains
  subroutine doubled(x, n)
    integer, intent(in) :: n
    integer, intent(inout) :: x(n)
    x = 2*x
  end subroutine

  integer function corner(x)
    integer, intent(in) :: x(0:, -1:)
    corner = x(1, 0)
  end function

  integer function relay(x, text)
    integer, intent(inout), optional :: x(:)
    character(*), intent(in), optional :: text
    relay = given(x, text)
  end function

  integer function given(x, text)
    integer, intent(inout), optional :: x(2)
    character(*), intent(in), optional :: text
    given = 0
    if (present(x)) x(2) = -x(2)
    if (present(x)) given = 1
    if (present(text)) given = given + 10*len(text)
  end function

  integer function consumed(n, extra)
    integer, value :: n
    integer, value, optional :: extra
    n = n + 1
    if (present(extra)) extra = extra + n
    consumed = n
  end function

  subroutine hosted(x, label, missing)
    real, intent(inout) :: x(2:)
    character(*), intent(in) :: label
    integer, optional :: missing
    real :: work(size(x))
    call inner()
    x = work
  contains
    subroutine inner()
      if (present(missing) .or. label /= 'abc') error stop 20
      work = x(2) + len(label)
    end subroutine
  end subroutine

  function ramp(n, x) result(r)
    integer, intent(in) :: n, x(:)
    integer :: r(n + size(x)), i
    r = [(i, i = 1, n), x]
  end function

  function stars(text)
    character(*), intent(in) :: text
    character(len(text) + 2) :: stars
    stars = '*' // text // '*'
  end function
end module

program argument_association
  use callees
  implicit none
  integer :: m(3, 3), i, j, n
  integer, allocatable :: none(:), r(:)
  real :: v(4)
  m = reshape([(i, i = 1, 9)], [3, 3])
  call doubled(m(2, :), 3)
  if (m(2, 1) /= 4 .or. m(2, 3) /= 16 .or. m(1, 2) /= 4) error stop 1
  call doubled(m(3, 2), 2)
  if (m(3, 2) /= 12 .or. m(1, 3) /= 14) error stop 2
  if (corner(m(3:1:-2, :)) /= 4) error stop 3
  if (relay() /= 0 .or. relay(text='ab') /= 20 .or. relay(none) /= 0) error stop 4
  if (relay(m(1, :)) /= 1) error stop 5
  if (m(1, 2) /= -4) error stop 6
  n = 1
  j = 5
  if (consumed(n) /= 2 .or. consumed(n, j) /= 2 .or. n /= 1 .or. j /= 5) error stop 7
  v = [1, 2, 3, 4]
  call hosted(v(4:1:-2), 'abc')
  if (v(1) /= 1 .or. v(2) /= 7 .or. v(4) /= 7) error stop 8
  r = ramp(n + 1, [7, 8, 9])
  if (size(r) /= 5 .or. r(2) /= 2 .or. r(5) /= 9) error stop 9
  if (stars(stars('x')) /= '**x**' .or. len(stars('')) /= 2) error stop 10
end program
