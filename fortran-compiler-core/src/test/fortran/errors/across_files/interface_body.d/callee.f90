subroutine s(n)
  print *, n
end subroutine
