! flags: -fcheck=all
! exit: 2
! stderr: absent_optional.f90:11: error: the optional argument 'n' is not present
program absent_optional
  implicit none
  call show()
contains
  subroutine show(n)
    integer, optional :: n
    if (present(n) .and. n > 0) error stop 1
    print *, n
  end subroutine
end program
