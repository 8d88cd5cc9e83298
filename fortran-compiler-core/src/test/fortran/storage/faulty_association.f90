subroutine joins
  integer :: a, b, pair(2), early(2), c
  common /one/ a /two/ b
  equivalence (a, b) ! error: cannot join the storage of two common blocks
  equivalence (pair(1), c), (pair(2), c) ! error: contradicts the positions
  equivalence (early(2), a) ! error: before its first variable
end subroutine

subroutine values
  integer :: short(3), small(2), i
  data short /1, 2/ ! error: more variables than values
  data (small(i), i = 1, 3) /3*0/ ! error: is out of bounds
end subroutine
