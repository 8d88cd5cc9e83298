program p
  select case (n)
  case (m) ! error: constant
  end select
end program
