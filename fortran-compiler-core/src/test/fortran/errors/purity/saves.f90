pure subroutine s
  integer :: n = 0 ! error: not allowed in a pure procedure
end subroutine
