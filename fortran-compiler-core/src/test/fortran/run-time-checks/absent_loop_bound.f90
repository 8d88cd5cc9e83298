! flags: -fcheck=pointer
! exit: 2
! stderr: the optional argument 'last' is not present
program absent_loop_bound
  implicit none
  call count_to()
contains
  subroutine count_to(last)
    integer, optional :: last
    integer :: i
    do i = 1, last
      print *, i
    end do
  end subroutine
end program
