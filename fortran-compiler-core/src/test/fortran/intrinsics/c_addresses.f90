module c_callback
  use, intrinsic :: iso_c_binding
  implicit none
contains
  integer(c_int) function twice(n) bind(c)
    integer(c_int), value :: n
    twice = 2 * n
  end function
end module

program c_addresses
  use c_callback
  implicit none
  integer(c_int), target :: a(6) = [1, 2, 3, 4, 5, 6]
  integer(c_int), pointer :: matrix(:, :), scalar
  integer(1) :: extents(2) = [2_1, 3_1]
  procedure(twice), pointer :: f
  type(c_ptr) :: address
  character(kind=c_char), target :: letters(4) = ['a', 'b', c_null_char, 'd']
  character(:, c_char), pointer :: text
  address = c_loc(a)
  if (.not. c_associated(address, c_loc(a(1))) .or. c_associated(address, c_loc(a(2)))) error stop 1
  if (c_associated(c_null_ptr) .or. loc(a(3)) - loc(a) /= 2 * c_sizeof(a(1))) error stop 2
  call c_f_pointer(address, matrix, extents)
  if (any(ubound(matrix) /= [2, 3]) .or. matrix(1, 3) /= 5) error stop 3
  call c_f_pointer(address, matrix, extents, lower=[0, -1])
  if (any(ubound(matrix) /= [1, 1]) .or. matrix(1, -1) /= 2) error stop 4
  call c_f_pointer(c_loc(a(4)), scalar)
  scalar = 40
  if (a(4) /= 40) error stop 5
  call c_f_procpointer(c_funloc(twice), f)
  if (f(21) /= 42 .or. .not. c_associated(c_funloc(f), c_funloc(twice))) error stop 6
  call c_f_strpointer(letters, text)
  if (len(text) /= 2 .or. text /= 'ab') error stop 7
  call c_f_strpointer(c_loc(letters), text, 1)
  if (len(text) /= 1) error stop 8
end program
