program p
  common /a/ x
  common /b/ y
  equivalence (x, y) ! error: two common blocks
end program
