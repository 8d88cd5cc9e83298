program p
  real(real64) :: x ! error: 'real64' is not declared ! help: use iso_fortran_env, only: real64
  x = 1.0_real64
end program
