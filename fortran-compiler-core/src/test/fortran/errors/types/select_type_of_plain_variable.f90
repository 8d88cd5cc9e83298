program p
  integer :: n
  select type (n) ! error: must be polymorphic
  end select
end program
