submodule (rod) explicit
  implicit none
contains
  module procedure advance
    integer :: step, n

    n = size(temperature)
    do step = 1, steps
      temperature(2:n-1) = temperature(2:n-1) &
        + diffusion * (temperature(1:n-2) - 2 * temperature(2:n-1) + temperature(3:n))
    end do
  end procedure advance
end submodule explicit
