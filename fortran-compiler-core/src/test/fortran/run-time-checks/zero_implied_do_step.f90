! flags: -fcheck=all
! exit: 2
! stderr: zero_implied_do_step.f90:8: error: the step of a DO loop is zero: 'step' is 0
program zero_implied_do_step
  implicit none
  integer :: i, step
  step = 0
  print *, sum([(i, i = 1, 3, step)])
end program
