program p
  open (10, filename='a') ! error: has no FILENAME= specifier
end program
