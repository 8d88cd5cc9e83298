pure subroutine s
  stop ! error: not allowed in a pure procedure
end subroutine
