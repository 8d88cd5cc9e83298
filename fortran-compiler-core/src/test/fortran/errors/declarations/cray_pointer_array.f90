program p
  integer(8) :: address(2)
  pointer (address, x) ! error: must be a scalar integer variable
end program
