program test_steady_state
  use, intrinsic :: iso_fortran_env, only: real64
  use rod, only: advance
  implicit none
  real(real64) :: temperature(5)

  temperature = [100, 0, 0, 0, 0]
  call advance(temperature, 0.25_real64, 1000)
  if (any(abs(temperature - [100, 75, 50, 25, 0]) > 1e-9_real64)) error stop "the profile should become a line"
end program test_steady_state
