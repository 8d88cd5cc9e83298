! The right side is evaluated as a whole before any element is stored.
program overlapping_sections
  implicit none
  type :: pair
    integer :: x, y
  end type
  integer, target :: a(6)
  integer :: m(3,3), v(3), e(4), f(3), k
  integer, pointer :: p(:)
  type(pair) :: pairs(3)
  character(3) :: words(2)
  equivalence (e(2), f(1))

  a = [1, 2, 3, 4, 5, 6]
  a(2:) = a(:5)
  if (any(a /= [1, 1, 2, 3, 4, 5])) error stop 1
  a(:5) = a(2:) + a(1)
  if (any(a /= [2, 3, 4, 5, 6, 5])) error stop 2
  a = a(6:1:-1)
  if (any(a /= [5, 6, 5, 4, 3, 2])) error stop 3
  k = 2
  a(k:6:k) = a(:3)
  if (any(a /= [5, 5, 5, 6, 3, 5])) error stop 4
  p => a(3:)
  p = a(2:5)
  if (any(a /= [5, 5, 5, 5, 6, 3])) error stop 5
  m = reshape([1, 2, 3, 4, 5, 6, 7, 8, 9], [3, 3])
  m(3,:) = m(:,1)
  if (any(m(3,:) /= [1, 2, 3])) error stop 6
  m(2:,:2) = m(:2,2:)
  if (any([m] /= [1, 4, 5, 4, 7, 8, 7, 8, 3])) error stop 7
  v = [2, 3, 1]
  v(v) = v
  if (any(v /= [1, 2, 3])) error stop 8
  v = v([3, 1, 1])
  if (any(v /= [3, 1, 1]) .or. any([m(v,v(:2))] /= [3, 7, 7, 5, 1, 1])) error stop 9
  e = [1, 2, 3, 4]
  f = e(:3)
  if (any(e /= [1, 1, 2, 3])) error stop 10
  pairs = [pair(1, 2), pair(3, 4), pair(5, 6)]
  pairs%x = pairs(3:1:-1)%x + pairs%y
  if (any(pairs%x /= [7, 7, 7])) error stop 11
  words = ['abc', 'def']
  words(:)(2:) = words(2:1:-1)(:2)
  if (any(words /= ['ade', 'dab'])) error stop 12
  associate (tail => a(4:))
    tail = a(3:5)
  end associate
  if (any(a /= [5, 5, 5, 5, 5, 6])) error stop 13
end program
