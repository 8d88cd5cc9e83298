module quadrature
contains
  real function twice_applied(x)
    twice_applied = apply(halve, apply(halve, x))
  end function

  real function apply(f, x)
    real :: f
    apply = f(x)
  end function

  real function halve(x)
    halve = x / 2
  end function
end module

program dummy_is_a_function_by_its_use
  use quadrature
  if (twice_applied(8.0) /= 2) error stop 1
end program
