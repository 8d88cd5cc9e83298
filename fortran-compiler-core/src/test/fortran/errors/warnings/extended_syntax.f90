! flags: -std=f2018 -Werror
program p
  x = 2 * -y ! error: a sign directly after an operator is not standard
  x = 1q0 ! error: the exponent letter Q
  print *, .true. .xor. .false. ! error: .xor. is not standard
  call s(2hab) ! error: a Hollerith constant
  z = abs((x + 1, y)) ! error: a part of a complex constant
end program
