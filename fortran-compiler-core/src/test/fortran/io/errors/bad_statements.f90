program bad_statements
  implicit none
  type node
    integer, pointer :: next
  end type
  type(node) :: item
  character(9) :: text
  integer :: i, n
  real :: x
  namelist /group/ n
  write (*, *, end=10) n                   ! error: WRITE has no END= specifier
  read (5, *, iostat=x) n                  ! error: IOSTAT= specifier must be a scalar of type
  read (5, *, iostat=i, iostat=n) n        ! error: given twice
  write (x, *) n                           ! error: the unit must be
  write (text) n                           ! error: unformatted data cannot be transferred on an internal file
  write (6, *, advance='no') n             ! error: needs an explicit format
  read (5, '(i1)', eor=10) n               ! error: needs ADVANCE='NO'
  write (6, group) n                       ! error: takes no input/output list
  open (10, status='ancient')              ! error: 'ANCIENT' is not a value of the STATUS= specifier
  open (file='x')                          ! error: OPEN needs UNIT= or NEWUNIT=
  inquire (10, file='x', number=n)         ! error: cannot be used with UNIT=
  print '(i3,f5)', n                       ! error: expected a period at character 7
  print *, item                            ! error: pointer component 'next'
  print x, n                               ! error: the format must be
10 continue
20 format (2(i3), q)                       ! error: expected an edit descriptor
contains
  pure subroutine quiet()
    print *, 'no'                          ! error: a pure procedure cannot execute WRITE
  end subroutine
end program
