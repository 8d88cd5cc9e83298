program p
  real :: a(2, 2) ! note: 'a' is declared here
  a(1) = 0 ! error: has rank 2, but 1 subscripts
end program
