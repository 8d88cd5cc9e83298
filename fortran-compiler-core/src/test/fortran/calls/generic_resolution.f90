! A specific is chosen by type, kind, rank and keyword, before an elemental one, an intrinsic or a constructor.
module m
  implicit none
  type :: box
    integer :: n
  end type
  interface which
    module procedure any_shape, vector, wide, named
  end interface
  interface abs
    module procedure box_abs
  end interface
  interface box
    module procedure parse
  end interface
  interface operator(+)
    module procedure add_rows
  end interface
contains
  elemental integer function any_shape(i)
    integer, intent(in) :: i
    any_shape = 1
  end function
  integer function vector(i)
    integer, intent(in) :: i(:)
    vector = 2
  end function
  integer function wide(i)
    integer(8), intent(in) :: i
    wide = 3
  end function
  integer function named(x, i)
    real, intent(in) :: x
    integer, intent(in), optional :: i
    named = 4
  end function
  integer function box_abs(b)
    type(box), intent(in) :: b
    box_abs = abs(b%n)
  end function
  type(box) function parse(text)
    character(*), intent(in) :: text
    parse = box(len(text))
  end function
  function add_rows(a, row)
    integer, intent(in) :: a(:, :), row(:)
    integer :: add_rows(size(a, 1), size(a, 2))
    add_rows = a + spread(row, 1, size(a, 1))
  end function
end module

use m
implicit none
integer :: grid(2, 2) = 0
if (which(1) /= 1 .or. which([1, 2]) /= 2 .or. which(1_8) /= 3) error stop 1
if (any(which(grid) /= 1) .or. which(i=1, x=2.0) /= 4) error stop 2
if (abs(box(-3)) /= 3 .or. abs(-2.5) /= 2.5 .or. abs(box('four')) /= 4) error stop 3
if (sum(grid + [1, 2]) /= 6) error stop 4
end
