! flags: -fcheck=all
! exit: 2
! stderr: disassociated_pointer.f90:7: error: the pointer 'p' is not associated
program disassociated_pointer
  implicit none
  integer, pointer :: p => null()
  print *, p + 1
end program
