module chains
  implicit none
  integer, private :: i
  type :: a(k)
    integer, kind :: k = 4
    integer(k) :: idx(3) = [(i*k, i=1,3)]
    type(b(k)), pointer :: back => null()
    procedure(sin), pointer, nopass :: f => null()
    real, private :: r = 1
  end type
  type :: b(k)
    integer, kind :: k
    type(a(k)) :: inner = a(k)(idx=k)
    type(b(k)), allocatable :: next
  end type
  interface a
    module procedure mk
  end interface
  interface
    module subroutine sub(x)
      class(*), allocatable :: x
    end subroutine
  end interface
contains
  type(a(2)) function mk(c)
    character(*) :: c
    mk%idx = len(c)
  end function
end module
