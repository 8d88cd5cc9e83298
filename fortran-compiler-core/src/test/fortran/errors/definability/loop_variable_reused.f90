program p
  do i = 1, 3
    do i = 1, 2 ! error: is the variable of a loop
    end do
  end do
end program
