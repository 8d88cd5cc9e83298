! Each comment "break" is a breakpoint. The comments after it are gdb commands there, with what they must print.
module limits
  implicit none
  integer, parameter :: most = 12
  real, parameter :: weights(2) = [0.25, 0.75]
end module

module shapes
  implicit none
  type :: point
    real :: x, y
  end type
  type, extends(point) :: marker
    character(4) :: tag
    integer, allocatable :: hits(:)
    character(:), allocatable :: note
    type(marker), pointer :: next => null()
  end type
  integer :: calls = 7
  real(8) :: table(0:1, 2) = reshape([1, 2, 3, 4], [2, 2])
  integer, allocatable :: history(:)
  integer :: whole(2), second
  equivalence (whole(2), second)
contains
  subroutine inspect(n, plain, strided, open_ended, columns, text, words, any_rank, object, missing)
    integer, intent(in) :: n, plain(0:n), strided(:, :), open_ended(*), columns(n, *), any_rank(..)
    character(*), intent(in) :: text, words(:)
    class(point), intent(in) :: object
    integer, optional :: missing
    character(n) :: automatic
    automatic = 'abcdef' ! break inspect
    ! print n => 2
    ! print text => 'assumed'
    ! print plain => (1, 2, 3)
    ! print plain(0) => 1
    ! print strided => ((1, 3) (7, 9))
    ! print open_ended(3) => 3
    ! print columns(2, 3) => 6
    ! print any_rank => ((1, 2, 3) (4, 5, 6) (7, 8, 9))
    ! print words(:, 2) => 'two'
    ! print object%y => 2.5
    ! print calls => 7
    ! backtrace => in variables () at
    calls = calls + len(automatic) + sum(history) + int(table(0, 1)) + whole(1) ! break
    ! print automatic => 'ab'
  end subroutine
end module

subroutine legacy(scale)
  real :: scale, shared(2)
  integer :: total, visits
  common /state/ total, shared
  data visits /3/
  total = 5
  shared = [1.5, 2.5]
  scale = twice(scale) ! break
  ! print total => 5
  ! print shared => (1.5, 2.5)
  ! print visits => 3
  ! step => twice (x=4)
  ! print scale => 4
  ! print total => 5
  ! finish => 8
contains
  real function twice(x)
    real, intent(in) :: x
    twice = 2 * x
  end function
end subroutine

program variables
  use limits
  use shapes, count_of_calls => calls
  implicit none
  integer, parameter :: offset = -3
  real, parameter :: half = 0.5
  character(*), parameter :: title = 'constant'
  integer :: i, total
  integer, target :: grid(3, 3), cell
  integer(1) :: small
  real :: scale
  real(16) :: precise
  complex :: z
  logical :: flag
  character(5) :: fixed
  character(3) :: words(2)
  character(:), allocatable :: deferred, lines(:)
  real, allocatable :: values(:, :), never(:)
  integer, pointer :: row(:), one
  type(marker), target :: first, others(2)
  class(point), allocatable :: anything

  grid = reshape([(i, i = 1, 9)], [3, 3])
  small = -5
  scale = 4
  precise = 1.5
  z = (1, -2)
  flag = .true.
  fixed = 'fixed'
  words = ['one', 'two']
  deferred = 'deferred'
  lines = words
  allocate (values(-1:0, 2), source=half)
  values(0, 2) = weights(2)
  row => grid(2, :)
  cell = most + offset
  one => cell
  first = marker(1.5, 2.5, 'home', [4, 5], 'noted', others(2))
  others(2) = marker(0, 0, 'away', [6], 'other')
  anything = point(3, 4)
  history = [10, 20]
  whole = [1, 2]
  total = count_of_calls ! break
  ! print small => -5
  ! print precise => 1.5
  ! print z => (1,-2)
  ! print flag => .TRUE.
  ! print fixed => 'fixed'
  ! print words => ('one', 'two')
  ! print deferred => 'deferred'
  ! print lines(:, 1) => 'one'
  ! print grid(2, 3) => 8
  ! print values => ((0.5, 0.5) (0.5, 0.75))
  ! whatis values => real(kind=4), allocatable (-1:0,2)
  ! print never => <not allocated>
  ! print row => (2, 5, 8)
  ! print *one => 9
  ! print first => ( point = ( x = 1.5, y = 2.5 ), tag = 'home', hits = (4, 5), note = 'noted', next = 0x
  ! print first%next%tag => 'away'
  ! print others(2)%hits => (6)
  ! print anything%y => 4
  ! print offset => -3
  ! print half => 0.5
  ! print title => 'constant'
  ! print most => 12
  ! print weights => (0.25, 0.75)
  ! print count_of_calls => 7
  ! print shapes::calls => 7
  ! print table => ((1, 2) (3, 4))
  ! print history => (10, 20)
  ! print second => 2
  ! next => call inspect
  call inspect(2, grid, grid(::2, ::2), grid, grid, 'assumed', words, grid, first)
  call legacy(scale)
  block
    character(2) :: total
    total = 'in'
    associate (column => grid(:, 3), sum => cell + 1)
      i = sum + column(1) ! break
      ! print total => 'in'
      ! print column => (7, 8, 9)
      ! print sum => 10
    end associate
  end block
  total = 1
  total = total + & ! break
    i
  ! print total => 1
  ! set variable total = 100 =>
  ! next => end program
  ! print total => 117
end program
