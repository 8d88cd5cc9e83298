program p
  real :: a(3)
  do concurrent (i = 1:3)
    call random_number(a(i)) ! error: is not pure
  end do
end program
