subroutine s(text) bind(c)
  character(8) :: text ! error: its length must be 1
end subroutine
