! flags: -w -Wall -Werror
program p
  integer :: n
  logical :: flag
  flag = 1
  if (.not. flag) error stop 1
end program
