program constructors
  implicit none
  integer :: a(3), m(2,2), i, j, n, calls
  character(:), allocatable :: words(:)
  character(5) :: text

  n = 3
  a = [(i, i=n, 1, -1)]
  a = [a(3), a(:2)]
  if (any(a /= [1, 3, 2])) error stop 1
  a = [(a(4-i), i=1, 3)]
  if (any(a /= [2, 3, 1])) error stop 2
  m = 7
  if (any([0, m, (a(:i), -i, i=1, n-1)] /= [0, 7, 7, 7, 7, 2, -1, 2, 3, -2])) error stop 3
  if (size([((j, j=1, i), i=1, 20*n)]) /= 1830 .or. size([(i, i=n, 1)]) /= 0 .or. size([integer ::]) /= 0) error stop 4
  if (any([real(8) :: n, 0.5] /= [3d0, 0.5d0])) error stop 5
  calls = 0
  if (sum(spread([(next(), i=1, n)], 1, 2)) /= 12) error stop 6
  if (calls /= 3) error stop 7
  text = 'hello'
  words = [(text(i:i+n-2), i=1, 4)]
  if (len(words) /= 2 .or. any(words /= ['he', 'el', 'll', 'lo'])) error stop 8
  words = [character(n) :: text, 'x', words(:1)]
  if (len(words) /= 3 .or. any(words /= ['hel', 'x  ', 'he '])) error stop 9
contains
  integer function next()
    calls = calls + 1
    next = calls
  end function
end program
