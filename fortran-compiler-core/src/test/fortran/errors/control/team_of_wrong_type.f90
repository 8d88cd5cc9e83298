program p
  form team (1, n) ! error: FORM TEAM needs a scalar integer and a scalar type(team_type)
end program
