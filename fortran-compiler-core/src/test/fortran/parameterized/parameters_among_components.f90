! As an extension, a constructor may list the type parameters with the components.
program parameters_among_components
  implicit none
  type :: pair(k)
    integer, kind :: k = 4
    real(k) :: first, second
  end type
  type :: text(n)
    integer, len :: n
    character(n) :: s
  end type
  type(pair) :: single
  type(pair(8)) :: double
  type(text(:)), allocatable :: word

  single = pair(1.0, 2.0)
  double = pair(8, 3d0, 4d0)
  if (single%second /= 2 .or. double%first /= 3) error stop 1
  double = pair(k=8, first=5d0, second=6d0)
  word = text(3, 'abcd')
  if (double%second /= 6 .or. word%s /= 'abc') error stop 2
  deallocate(word)
end program
