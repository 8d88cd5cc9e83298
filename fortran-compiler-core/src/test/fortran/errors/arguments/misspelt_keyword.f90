program p
  call s(tolerence=1.0) ! error: has no argument named 'tolerence' ! help: did you mean 'tolerance'
contains
  subroutine s(tolerance)
  end subroutine
end program
