module boxes
  use iso_fortran_env, only: single => real32
  implicit none
  private
  public :: box, pair, finalized, as_any
  integer, parameter :: hidden = 3
  integer :: finalized = 0

  type :: box(k)
    integer, kind :: k = single
    real(k) :: values(hidden) = 1.0_k / 3
    character(k) :: label = 'abcdefghijklmnop'
    type(box(k)), pointer :: next => null()
  contains
    procedure :: digits4, digits8
    generic :: digits => digits4, digits8
    procedure, nopass :: name
    final :: finish8
  end type

  type :: pair(p, n)
    integer, kind :: p
    integer, len :: n = p / 2
    integer(selected_int_kind(p)) :: items(n)
  end type
contains
  integer function digits4(self)
    class(box(4)), intent(in) :: self
    digits4 = digits(self%values)
  end function
  integer function digits8(self)
    class(box(8)), intent(in) :: self
    digits8 = digits(self%values)
  end function
  character(3) function name()
    name = 'box'
  end function
  subroutine finish8(self)
    type(box(8)), intent(inout) :: self
    finalized = finalized + 1
  end subroutine
  function as_any() result(any)
    class(*), allocatable :: any
    allocate(box(4) :: any)
  end function
end module
