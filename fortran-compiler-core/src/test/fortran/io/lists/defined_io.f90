module chains
  implicit none
  type chain
    integer :: links(2)
  contains
    procedure :: show, parse, store, load
    generic :: write(formatted) => show
    generic :: read(formatted) => parse
    generic :: write(unformatted) => store
    generic :: read(unformatted) => load
  end type
  type holder
    integer :: id
    type(chain) :: inner
  end type
contains
  subroutine show(self, unit, iotype, v_list, iostat, iomsg)
    class(chain), intent(in) :: self
    integer, intent(in) :: unit, v_list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    write (unit, '(a,*(:,1x,i0))', iostat=iostat, iomsg=iomsg) iotype, v_list, self%links
  end subroutine

  subroutine parse(self, unit, iotype, v_list, iostat, iomsg)
    class(chain), intent(inout) :: self
    integer, intent(in) :: unit, v_list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    read (unit, '(2i2)', iostat=iostat, iomsg=iomsg) self%links
    if (any(self%links < 0)) then
      iostat = 77
      iomsg = 'negative link'
    end if
  end subroutine

  subroutine store(self, unit, iostat, iomsg)
    class(chain), intent(in) :: self
    integer, intent(in) :: unit
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    write (unit, iostat=iostat, iomsg=iomsg) size(self%links), self%links
  end subroutine

  subroutine load(self, unit, iostat, iomsg)
    class(chain), intent(inout) :: self
    integer, intent(in) :: unit
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    integer :: n
    read (unit) n
    if (n /= size(self%links)) error stop 9
    read (unit, iostat=iostat, iomsg=iomsg) self%links
  end subroutine
end module

program defined_io
  use chains
  implicit none
  type(holder) :: first, second
  character(40) :: text, message
  integer :: unit, n, status

  first = holder(9, chain([1, 2]))
  write (text, '(i1,dt"x"(5,6),"|")') first
  if (text /= '9DTx 5 6 1 2|') error stop 1
  write (text, *) first%inner
  if (text /= ' LISTDIRECTED 1 2') error stop 2
  text = '8 3 4 7'
  read (text, '(i1,dt,i2)') first, n
  if (first%id /= 8 .or. any(first%inner%links /= [3, 4]) .or. n /= 7) error stop 3

  open (newunit=unit, status='scratch', form='unformatted')
  write (unit) first, 5
  rewind (unit)
  read (unit) second, n
  if (second%id /= 8 .or. any(second%inner%links /= [3, 4]) .or. n /= 5) error stop 4

  text = '-1-1'
  read (text, '(dt)', iostat=status, iomsg=message) first%inner
  if (status /= 77 .or. message /= 'negative link') error stop 5
end program
