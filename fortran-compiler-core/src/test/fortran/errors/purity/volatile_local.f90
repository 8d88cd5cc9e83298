pure subroutine s
  integer, volatile :: n ! error: cannot be VOLATILE
end subroutine
