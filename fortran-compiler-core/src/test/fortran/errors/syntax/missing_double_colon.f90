program p
  integer, save n ! error: ::
end program
