module m
  integer :: calls
contains
  pure subroutine s
    calls = calls + 1 ! error: a pure procedure cannot change 'calls'
  end subroutine
end module
