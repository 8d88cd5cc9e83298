program p
  do i = 1, 2, 0 ! error: cannot be zero
  end do
end program
