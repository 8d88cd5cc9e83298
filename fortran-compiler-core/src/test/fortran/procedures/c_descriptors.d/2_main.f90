module from_c
  use, intrinsic :: iso_c_binding, only: c_int
  implicit none
  interface
    integer(c_int) function fill(table) bind(c)
      import
      integer(c_int), allocatable, intent(out) :: table(:, :)
    end function
    integer(c_int) function release(table) bind(c)
      import
      integer(c_int), allocatable :: table(..)
    end function
    integer(c_int) function second_row(matrix) bind(c)
      import
      integer(c_int), intent(in) :: matrix(:, :)
    end function
    integer(c_int) function weights() bind(c)
      import
    end function
  end interface
contains
  integer(c_int) function sum_of(values) bind(c)
    integer(c_int), intent(in), contiguous :: values(:)
    sum_of = sum(values)
  end function

  subroutine forget(p) bind(c)
    integer(c_int), pointer :: p(:)
    nullify (p)
  end subroutine
end module

program c_descriptors
  use from_c
  implicit none
  integer(c_int), allocatable :: table(:, :)
  allocate (table(1, 1))
  if (fill(table) /= 0) error stop 1
  if (any(lbound(table) /= [2, 0]) .or. table(3, 1) /= 31) error stop 2
  if (second_row(table) /= 62) error stop 3
  if (weights() /= 21) error stop 4
  if (release(table) /= 0) error stop 5
  if (allocated(table)) error stop 6
end program
