program p
  do i = 1, 3
    i = 2 ! error: is the variable of a loop
  end do
end program
