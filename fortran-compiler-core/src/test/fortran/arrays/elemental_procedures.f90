program elemental_procedures
  implicit none
  integer :: a(4), b(4), trace
  character(2) :: words(2)

  a = [1, 2, 3, 4]
  a = add(a(4:1:-1), a(1))
  if (any(a /= [5, 4, 3, 2])) error stop 1
  if (any(add(a) /= a) .or. any(forwarded(a) /= a) .or. any(forwarded(a, a) /= 2*a)) error stop 2
  b = 0
  call swap(a(:2), b(3:))
  if (any(a /= [0, 0, 3, 2]) .or. any(b /= [0, 0, 5, 4])) error stop 3
  call put(b(2:), b(:3) + 1)
  if (any(b /= [0, 1, 1, 6])) error stop 4
  trace = 0
  call note(reshape([1, 2, 3, 4], [2, 2], order=[2, 1]))
  if (trace /= 1324) error stop 5
  words = ['ab', 'cd']
  if (any(twice(words) /= ['abab', 'cdcd']) .or. len(twice(words(:0))) /= 4) error stop 6
contains
  elemental integer function add(x, y)
    integer, intent(in) :: x
    integer, intent(in), optional :: y
    add = x
    if (present(y)) add = x + y
  end function

  function forwarded(x, y)
    integer, intent(in) :: x(:)
    integer, intent(in), optional :: y(:)
    integer :: forwarded(size(x))
    forwarded = add(x, y)
  end function

  elemental subroutine swap(x, y)
    integer, intent(inout) :: x, y
    integer :: old
    old = x
    x = y
    y = old
  end subroutine

  elemental subroutine put(x, y)
    integer, intent(out) :: x
    integer, intent(in) :: y
    x = y
  end subroutine

  impure elemental subroutine note(x)
    integer, intent(in) :: x
    trace = 10*trace + x
  end subroutine

  elemental function twice(text)
    character(*), intent(in) :: text
    character(2*len(text)) :: twice
    twice = text//text
  end function
end program
