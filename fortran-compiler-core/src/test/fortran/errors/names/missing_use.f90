module constants
  real, parameter :: gravity = 9.8
end module
program p
  implicit none
  print *, gravity ! error: 'gravity' is not declared ! help: add 'use constants, only: gravity'
end program
