program namelist_output
  implicit none
  type point
    integer :: at(2) = [1, 2]
    character(3) :: tag = 'a"b'
  end type
  type(point) :: points(0:1)
  integer :: counts(5) = [1, 1, 1, 2, 3]
  real :: sizes(3) = [0.5, 2.0, 2.0]
  complex :: z = (1, 2)
  logical :: on = .true.
  namelist /settings/ counts, sizes, z
  namelist /settings/ on, points
  write (*, settings)
end program
