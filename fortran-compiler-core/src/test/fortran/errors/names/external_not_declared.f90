program p
  implicit none (type, external)
  call solve() ! error: procedure 'solve' is not declared
end program
