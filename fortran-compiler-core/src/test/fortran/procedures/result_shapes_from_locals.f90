module banners
  implicit none
contains
  function rule(x) result(r)
    real, intent(in) :: x(:)
    integer :: work(-1:size(x))
    character(size(work)) :: r
    dimension :: r(len(r) - 3)
    r = repeat('-', len(r))
  end function

  integer function first_bound(p)
    real, pointer, intent(in) :: p(..)
    first_bound = lbound(p, 1)
  end function

  integer function relayed(x)
    real, target, intent(in) :: x(..)
    relayed = first_bound(x)
  end function
end module

program result_shapes_from_locals
  use banners
  implicit none
  real, target :: x(5:7)
  x = 0
  associate (lines => rule(x))
    if (len(lines) /= 5 .or. size(lines) /= 2 .or. lines(2) /= '-----') error stop 1
  end associate
  if (relayed(x) /= 1) error stop 2
end program
