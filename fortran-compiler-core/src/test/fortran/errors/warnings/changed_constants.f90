! flags: -Wall
program p
  character(2) :: s
  s = 'abc' ! warning: is cut to length 2
  n = 2.5 ! warning: from real(4) to integer(4) may change the value
  if (s /= 'ab' .or. n /= 2) error stop 1
end program
