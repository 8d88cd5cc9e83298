program where_constructs
  implicit none
  integer :: a(6), b(6), order(6), calls
  character(3) :: words(3)
  logical :: flags(6)

  a = [3, 0, -2, 6, 0, 1]
  b = -1
  where (a /= 0) b = 6/a
  if (any(b /= [2, -1, -3, 1, -1, 6])) error stop 1
  where (a > 0)
    a = -a
    b = a
  elsewhere (a < 0)
    b = sum(a)
  elsewhere
    b = 9
  end where
  if (any(b /= [-3, 9, -12, -6, 9, -1])) error stop 2
  outer: where (a /= 0)
    where (6/a == -1)
      b = 1
    elsewhere
      b = 2
    end where
  elsewhere outer
    b = 3
  end where outer
  if (any(b /= [2, 3, 2, 1, 3, 2])) error stop 3
  a = [1, 2, 3, 4, 5, 6]
  where (a(6:1:-1) > 2) a = a(6:1:-1) - 5
  if (any(a /= [1, 0, -1, -2, 5, 6])) error stop 4
  order = [6, 5, 4, 3, 2, 1]
  where (a > 0) a(order) = a
  if (any(a /= [6, 5, -1, -2, 5, 1])) error stop 5
  where (a < 0) a = cshift(a, 1)
  if (any(a /= [6, 5, -2, 5, 5, 1])) error stop 6
  calls = 0
  where (a == 5) b = counted(a)
  if (calls /= 3 .or. any(b /= [2, 5, 2, 5, 5, 2])) error stop 7
  flags = a > 1
  where (flags)
    flags = .false.
  elsewhere
    flags = .true.
  end where
  if (any(flags .neqv. a <= 1)) error stop 8
  words = ['a', 'b', 'c']
  where (words /= 'b') words = words(3:1:-1)(1:1)//'!'
  if (any(words /= ['c!', 'b ', 'a!'])) error stop 9
contains
  impure elemental integer function counted(x)
    integer, intent(in) :: x
    calls = calls + 1
    counted = x
  end function
end program
