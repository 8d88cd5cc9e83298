! flags: -fcheck=all
! exit: 2
! stderr: substring_beyond_length.f90:9: error: the substring (2:5) of 'word' is outside its length 4
program substring_beyond_length
  implicit none
  character(4) :: word
  integer :: last
  last = 5
  word(2:last) = 'x'
end program
