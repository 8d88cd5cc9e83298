pure subroutine s
  print *, 1 ! error: a pure procedure cannot execute
end subroutine
