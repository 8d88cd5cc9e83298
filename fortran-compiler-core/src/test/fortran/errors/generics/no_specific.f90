module m
  interface put
    module procedure put_integer, put_text
  end interface
contains
  subroutine put_integer(n) ! note: must be integer(4), not real(4)
    call put(1.5) ! error: no specific procedure of generic 'put'
  end subroutine
  subroutine put_text(text) ! note: 'put_text' does not match
    character(*) :: text
  end subroutine
end module
