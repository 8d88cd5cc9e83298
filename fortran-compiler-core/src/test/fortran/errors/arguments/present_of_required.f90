subroutine s(n)
  print *, present(n) ! error: optional
end subroutine
