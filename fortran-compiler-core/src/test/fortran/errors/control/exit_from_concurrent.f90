program p
  do concurrent (i = 1:2)
    exit ! error: cannot leave a DO CONCURRENT
  end do
end program
