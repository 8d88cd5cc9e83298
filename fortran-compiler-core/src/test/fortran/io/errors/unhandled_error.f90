! exit: 2
! stderr: unhandled_error.f90:7: error: Bad integer for item 1 in list input
program unhandled_error
  character(3) :: text = 'abc'
  integer :: n
  print '(a)', 'printed before the error'
  read (text, *, end=10) n
10 continue
end program
