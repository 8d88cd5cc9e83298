program p
  print *, 'text ! error: no closing quote
end program
