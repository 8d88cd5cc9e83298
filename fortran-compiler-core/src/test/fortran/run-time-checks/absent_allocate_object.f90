! flags: -fcheck=pointer
! exit: 2
! stderr: the optional argument 'a' is not present
program absent_allocate_object
  implicit none
  call make()
contains
  subroutine make(a)
    integer, allocatable, optional :: a(:)
    allocate (a(3))
  end subroutine
end program
