program p
  implicit none
  print *, verbosity ! error: 'verbosity' is not declared ! help: add 'use settings, only: verbosity'
end program
