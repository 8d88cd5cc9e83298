! flags: -fcheck=all
! exit: 2
! stderr: division_by_zero.f90:9: error: integer division by zero: 'd' is 0
program division_by_zero
  implicit none
  integer :: a(2), d(2)
  d = [1, 0]
  where (d /= 0) a = 4/d
  a = 4/d
end program
