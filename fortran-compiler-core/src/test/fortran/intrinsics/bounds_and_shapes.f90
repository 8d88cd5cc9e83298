program bounds_and_shapes
  implicit none
  integer, allocatable :: a(:, :), empty(:)
  integer :: two = 2
  allocate (a(-1:2, 3:5), empty(5:1))
  if (size(a) /= 12 .or. size(a, two) /= 3 .or. any(shape(a, 8) /= [4, 3])) error stop 1
  if (any(lbound(a) /= [-1, 3]) .or. any(ubound(a) /= [2, 5]) .or. ubound(a, two) /= 5) error stop 2
  if (any(lbound(a(:, :)) /= 1) .or. any(ubound(a + 1) /= [4, 3]) .or. size(a(::two, 3)) /= 2) error stop 3
  if (lbound(empty, 1) /= 1 .or. ubound(empty, 1) /= 0 .or. size(shape(two)) /= 0) error stop 4
  if (.not. is_contiguous(a(:, 4:)) .or. is_contiguous(a(:two - 1, :))) error stop 5
  if (is_contiguous(a(:, 3:4:two))) error stop 11
  call of_any_rank(a, [4, 3])
  call of_any_rank(two, [integer ::])
  call of_any_allocatable(a)
  call of_assumed_size(a, two)
  deallocate (a, empty)
contains
  subroutine of_any_rank(x, extents)
    integer, intent(in) :: x(..), extents(:)
    if (rank(x) /= size(extents) .or. size(x) /= product(extents) .or. sizeof(x) /= 4 * size(x)) error stop 6
    if (any(shape(x) /= extents) .or. any(lbound(x) /= 1) .or. any(ubound(x) /= extents)) error stop 7
  end subroutine

  subroutine of_any_allocatable(x)
    integer, allocatable, intent(in) :: x(..)
    if (.not. allocated(x) .or. any(lbound(x) /= [-1, 3]) .or. ubound(x, two) /= 5) error stop 8
  end subroutine

  subroutine of_assumed_size(x, n)
    integer, intent(in) :: n, x(0:n, n:*)
    if (any(lbound(x) /= [0, 2]) .or. ubound(x, 1) /= 2 .or. size(x, 1) /= 3) error stop 9
    call of_open_rank(x)
  end subroutine

  subroutine of_open_rank(x)
    integer, intent(in) :: x(..)
    if (size(x, 2) /= -1 .or. size(x) /= -3) error stop 10
  end subroutine
end program
