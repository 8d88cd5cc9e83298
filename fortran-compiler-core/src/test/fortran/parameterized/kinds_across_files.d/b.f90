module crates
  use boxes
  implicit none
  type, extends(box) :: crate(j)
    integer, kind :: j = 2
    integer(j) :: count = huge(1_j)
  contains
    procedure, nopass :: name
  end type
  type :: shelf
    type(box(16)) :: wide
    type(pair(12)) :: numbers
  end type
  type(shelf) :: shared
contains
  character(3) function name()
    name = 'cra'
  end function
  subroutine fill(any)
    class(*), allocatable, intent(out) :: any
    allocate(crate(10, 1) :: any)
  end subroutine
end module
