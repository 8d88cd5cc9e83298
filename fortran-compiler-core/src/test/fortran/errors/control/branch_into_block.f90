program p
  go to 10 ! error: enters a construct
  block
    10 continue
  end block
end program
