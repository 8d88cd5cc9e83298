subroutine show(m)
  integer m(*)
  write (*, m) 1 ! error: assumed
  write (*, m(2)) 1 ! error: the format must be
end
