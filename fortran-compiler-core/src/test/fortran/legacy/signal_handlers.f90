integer, parameter :: user_signal = 10, default = 0, ignore = 1
integer, volatile :: calls
common calls
external handler
calls = 0
call signal(user_signal, handler)
call kill(getpid(), user_signal)
if (calls /= 1) error stop 1
call signal(user_signal, ignore)
call kill(getpid(), user_signal)
call signal(user_signal, default, last)
if (calls /= 1 .or. last /= ignore) error stop 2
call alarm(1000, handler)
call alarm(0, handler, left)
if (left < 900) error stop 3
open (7, status='scratch')
if (len(ttynam(7)) /= 0) error stop 4
end

subroutine handler
  integer, volatile :: calls
  common calls
  calls = calls + 1
end
