program p
  go to 10 ! error: label 10 is not defined
end program
