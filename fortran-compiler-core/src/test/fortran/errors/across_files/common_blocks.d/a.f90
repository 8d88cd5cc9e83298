! flags: -Wall
subroutine s
  common /sized/ x, y ! note: the other declaration is here
  common /typed/ z
  common /split/ a(2)
  x = y + z + a(1)
end subroutine
