! flags: -fcheck=all
! exit: 2
! stderr: zero_do_step.f90:8: error: the step of a DO loop is zero: 'step' is 0
program zero_do_step
  implicit none
  integer :: i, step
  step = 0
  do i = 1, 3, step
  end do
end program
