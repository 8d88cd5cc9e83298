module m
contains
  subroutine report ! note: 'report' is declared here
  end subroutine
  pure subroutine s
    call report ! error: 'report' is not pure
  end subroutine
end module
