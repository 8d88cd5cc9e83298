module counted
  implicit none
  integer :: finalized = 0
  type :: guard
    integer :: id = 0
  contains
    final :: leave
  end type
contains
  subroutine leave(self)
    type(guard), intent(inout) :: self
    finalized = 10*finalized + self%id
  end subroutine

  subroutine nested(how)
    integer, intent(in) :: how
    type(guard) :: outer
    integer :: i
    outer%id = 1
    do i = 1, 2
      block
        type(guard) :: inner
        real :: scratch(100000*how)
        inner%id = 2
        scratch = 0
        if (how == 1) cycle
        if (how == 2) exit
        if (how == 3) goto 9
        return
      end block
    end do
    finalized = 10*finalized + 8
9   finalized = 10*finalized + 9
  end subroutine
end module

program cleanups_on_every_exit
  use counted
  implicit none
  integer, parameter :: expected(4) = [22891, 2891, 291, 21]
  integer :: how
  do how = 1, 4
    finalized = 0
    call nested(how)
    if (finalized /= expected(how)) error stop 1
  end do
end program
