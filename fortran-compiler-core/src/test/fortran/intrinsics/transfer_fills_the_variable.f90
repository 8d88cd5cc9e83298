program p
  integer(1) :: bytes(4), same(8)
  integer(8) :: word
  word = int(z'0807060504030201', 8)
  same = transfer(word, same)
  bytes = transfer(word, bytes) ! warning: TRANSFER gives 8 elements here and the variable has 4
  if (any(bytes /= [1, 2, 3, 4]) .or. any(same(:4) /= bytes)) error stop 1
  same = transfer(bytes(:2), same) ! warning: TRANSFER gives 2 elements here and the variable has 8
  if (any(same(:2) /= [1, 2])) error stop 2
end program
