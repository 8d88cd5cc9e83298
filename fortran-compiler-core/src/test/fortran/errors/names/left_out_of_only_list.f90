module m
  integer :: width, height
end module
program p
  use m, only: width
  implicit none
  height = width ! error: 'height' is not declared ! help: add 'use m, only: height'
end program
