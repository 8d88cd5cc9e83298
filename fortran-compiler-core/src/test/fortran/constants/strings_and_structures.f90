! Strings and structures in constant expressions.
implicit none
type :: named
  character(4) :: name = 'none'
end type
type, extends(named) :: point
  real :: at(2) = 0
  complex :: z = (1, 2)
end type
type(point), parameter :: points(2) = [point('a', [1, 2]), point(named=named('longer'), at=5)]
character(*), parameter :: text = ' ab ' // repeat('c', 2), words(*) = [character(3) :: 'x', 'yyyy']
logical, parameter :: checks(*) = [ &
  len(text) == 6, text(2:3) == 'ab', len(text(3:2)) == 0, adjustl(text) == 'ab cc', adjustr('a ') == ' a', &
  len(trim(words(1))) == 1, words(2) == 'yyy', all(words(:)(1:1) == ['x', 'y']), 'a' < 'a!', lge('b', 'ab'), &
  index(text, 'c', .true.) == 6, index(text, '') == 1, scan(text, 'cb') == 3, verify(text, 'c', .true.) == 4, &
  iachar(text(2:2)) == 97, ichar(char(300, 4)) == 300, len(max('a', 'bcd')) == 3, maxval(words) == 'yyy', &
  selected_char_kind('ISO_10646') == 4, text%len == 6, &
  points(2)%name == 'long', points(1)%named%name == 'a', all(points%at(2) == [2, 5]), aimag(points(1)%z) == 2]
if (.not. all(checks)) then
  print *, findloc(checks, .false.)
  error stop 1
end if
end
