subroutine s(x) ! error: conflict between dummy argument and COMMON
  common /c/ x
end subroutine
