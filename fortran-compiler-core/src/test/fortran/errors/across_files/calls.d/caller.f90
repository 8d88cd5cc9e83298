! flags: -Wall
program p
  real :: x
  if (command_argument_count() == 0) stop
  call scale(x, 2) ! warning: dummy argument 'factor' of 'scale' is real(4), but is given integer(4)
  call scale(x) ! warning: has 2 dummy arguments, but is given 1
  call norm(x) ! warning: is referenced as a subroutine
  call fill([x]) ! warning: needs an explicit interface
  call first(x) ! warning: is an array, but is given a scalar
  call other(x)
end program
subroutine other(x)
  x = norm(x) ! warning: returns real(8), but is taken here to return integer(4)
end subroutine
