! flags: -std=f2003 -Werror
program p
  real, pointer, contiguous :: a(:) ! error: CONTIGUOUS is new in Fortran 2008
  class(*), allocatable :: x
  block ! error: BLOCK is new in Fortran 2008
  end block
end program
