program p
  select case (x) ! error: selector of SELECT CASE
  end select
end program
