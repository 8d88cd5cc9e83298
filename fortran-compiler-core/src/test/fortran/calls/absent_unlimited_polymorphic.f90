! An absent or unallocated CLASS(*) object has no dynamic type, and can still be passed on.
program absent_unlimited_polymorphic
  implicit none
  class(*), allocatable :: array(:), scalar

  call forward()
  call shaped(array)
  call any_rank(array)
  call any_rank(scalar)
contains
  subroutine forward(x)
    class(*), optional :: x(:)
    call shaped(x)
    call any_rank(x)
  end subroutine

  subroutine shaped(x)
    class(*), optional :: x(:)
    if (present(x)) error stop 1
  end subroutine

  subroutine any_rank(x)
    class(*), optional :: x(..)
    if (present(x)) error stop 2
  end subroutine
end program
