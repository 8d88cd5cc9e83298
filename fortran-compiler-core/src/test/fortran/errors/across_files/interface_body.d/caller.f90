! flags: -Werror
program p
  interface
    subroutine s(n)
      integer(8) :: n
    end subroutine
  end interface
  call s(1_8) ! error: dummy argument 'n' of 's' is integer(4), but is given integer(8)
end program
