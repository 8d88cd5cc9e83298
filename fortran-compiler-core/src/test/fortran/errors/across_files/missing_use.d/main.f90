program p
  call solve ! error: nothing defines 'solve' ! help: add 'use solvers, only: solve'
end program
