program forall_reads_before_it_stores
  implicit none
  integer, target :: a(5)
  integer :: m(3,3), p(3), b(5), i, j, n
  integer, pointer :: alias(:)
  character(4) :: words(3)

  i = -1
  forall (i=1:5) a(i) = i*i
  if (any(a /= [1, 4, 9, 16, 25]) .or. i /= -1) error stop 1
  forall (i=2:4) a(i) = a(i-1) + a(i+1)
  if (any(a /= [1, 10, 20, 34, 25])) error stop 2
  alias => a(5:1:-1)
  forall (i=1:5) a(i) = alias(i)
  if (any(a /= [25, 34, 20, 10, 1])) error stop 3
  forall (i=1:5) a(i) = mirrored(i)
  if (any(a /= [1, 10, 20, 34, 25])) error stop 4
  forall (i=2:5, a(i-1) < 15) a(i) = 99
  if (any(a /= [1, 99, 99, 34, 25])) error stop 5
  n = 0
  forall (i=1:n) a(i) = a(i+1)
  forall (i=5:1:-2) a(i) = sum(a(:i))
  if (any(a /= [1, 99, 199, 34, 258])) error stop 6

  forall (i=1:3, j=1:3) m(i,j) = 10*i + j
  forall (i=1:3, j=1:3, i /= j) m(i,j) = m(j,i)
  if (any([m] /= [11, 12, 13, 21, 22, 23, 31, 32, 33])) error stop 7
  forall (i=1:3) m(:i,i) = m(i,:i)
  if (any([m] /= [11, 12, 13, 12, 22, 23, 13, 23, 33])) error stop 8
  p = [2, 3, 1]
  forall (i=1:3) p(p(i)) = i
  if (any(p /= [3, 1, 2])) error stop 9
  forall (i=1:2) m(p,i) = m(:,3-i)
  if (any([m(:,:2)] /= [22, 23, 12, 12, 13, 11])) error stop 10

  words = ['abcd', 'efgh', 'ijkl']
  forall (i=1:3) words(i)(i:) = words(4-i)(:i)//'-'
  if (any(words /= ['i-  ', 'eef-', 'ijab'])) error stop 11

  a = [1, 0, 3, 0, 5]
  b = 0
  forall (i=1:5, a(i) > 0)
    a(i) = 0
    b(i) = i
    b(6-i) = b(i) + 10
  end forall
  if (any(a /= 0) .or. any(b /= [15, 0, 13, 0, 11])) error stop 12
contains
  pure integer function mirrored(i)
    integer, intent(in) :: i
    mirrored = a(6-i)
  end function
end program
