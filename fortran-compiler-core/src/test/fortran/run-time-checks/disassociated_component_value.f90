! flags: -fcheck=pointer
! exit: 2
! stderr: the pointer 'p' is not associated
program disassociated_component_value
  implicit none
  type :: pair
    integer, pointer :: link
    integer :: number
  end type
  type(pair) :: x
  integer, pointer :: p => null()
  x = pair(p, 1)
  x = pair(null(), p)
end program
