program parameter_without_parentheses
  parameter n = 2, x = n * 1.5
  parameter m = max(n, 3)
  integer :: sized(m), parameter
  parameter = 4
  if (size(sized) /= 3 .or. x /= 3.0 .or. parameter /= 4) error stop 1
end program
