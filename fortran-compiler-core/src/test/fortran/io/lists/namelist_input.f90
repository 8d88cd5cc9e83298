program namelist_input
  implicit none
  type point
    integer :: at(2) = 0
    character(6) :: tag = '------'
  end type
  type(point) :: points(3)
  integer :: grid(2, 2), status, unit
  logical :: flags(3), t
  real :: x
  character(80) :: message
  namelist /run/ points, grid, flags, t, x

  grid = 0
  flags = .false.
  open (newunit=unit, status='scratch')
  write (unit, '(a)') 'Notes before the group.', '&other x = 9 /', ' &RUN ! a comment', &
    ' points(1) = 1, 2, "one", points(2:3)%at(2) = 7 7', ' Points(3)%tag(2:4) = ''a/b''', &
    ' grid(2,:) = 5 6, grid(1,2) = -1,', ' flags = t, , .true. t = T', ' x =', ' 1.5e1 /', &
    '$run x = 2 $end', '&run y = 1 /'
  rewind (unit)
  read (unit, run)
  if (any(points%at(1) /= [1, 0, 0]) .or. any(points%at(2) /= [2, 7, 7])) error stop 1
  if (any(points%tag /= ['one   ', '------', '-a/b--'])) error stop 2
  if (any(grid /= reshape([0, 5, -1, 6], [2, 2]))) error stop 3
  if (any(flags .neqv. [.true., .false., .true.]) .or. .not. t .or. x /= 15) error stop 4
  read (unit, nml=run)
  if (x /= 2) error stop 5
  read (unit, nml=run, iostat=status, iomsg=message)
  if (status <= 0 .or. message /= 'Cannot match namelist object name y') error stop 6

  rewind (unit)
  write (unit, run)
  points = point()
  rewind (unit)
  read (unit, run)
  if (points(3)%tag /= '-a/b--' .or. points(2)%at(2) /= 7) error stop 7
end program
