module m
  use m ! error: cannot use itself
end module
