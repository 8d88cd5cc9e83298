program p
  10 continue ! note: first defined here
  10 continue ! error: label 10 is already defined
end program
