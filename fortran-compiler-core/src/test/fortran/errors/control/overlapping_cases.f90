program p
  select case (n)
  case (1:5) ! note: the other one is here
  case (3) ! error: overlaps
  end select
end program
