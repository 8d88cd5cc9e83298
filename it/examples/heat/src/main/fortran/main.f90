program main
  use, intrinsic :: iso_fortran_env, only: real64
  use rod, only: advance
  implicit none
  real(real64) :: temperature(9)
  integer :: round

  temperature = 0
  temperature(1) = 100
  print "(a)", "steps  temperature along the rod"
  do round = 1, 5
    call advance(temperature, 0.25_real64, 10)
    print "(i5, 9f7.1)", 10 * round, temperature
  end do
end program main
