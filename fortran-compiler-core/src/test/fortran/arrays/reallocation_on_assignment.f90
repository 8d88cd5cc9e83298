program reallocation_on_assignment
  implicit none
  integer, allocatable :: a(:), m(:,:)
  integer :: shifted(-1:1), i
  character(:), allocatable :: words(:)
  real, allocatable :: converted(:)

  shifted = [1, 2, 3]
  converted = shifted
  if (lbound(converted, 1) /= -1 .or. lbound(real(shifted), 1) /= 1) error stop 1
  deallocate (converted)
  converted = real(shifted)
  if (lbound(converted, 1) /= 1) error stop 2
  a = shifted
  if (lbound(a, 1) /= -1) error stop 3
  a = 2*shifted
  if (lbound(a, 1) /= -1 .or. a(1) /= 6) error stop 4
  a = a(0:)
  if (lbound(a, 1) /= 1 .or. any(a /= [4, 6])) error stop 5
  do i = 1, 100
    a = [a, i]
  end do
  if (size(a) /= 102 .or. sum(a) /= 5060) error stop 6
  a = a(a(:2))
  if (size(a) /= 2 .or. any(a /= [2, 4])) error stop 7
  m = spread(a, 2, 3)
  m = matmul(transpose(m), m)
  if (any(shape(m) /= 3) .or. any(m /= 20)) error stop 8
  a = sum(spread(a, 2, 5), 1)
  if (size(a) /= 5 .or. any(a /= 6)) error stop 9
  a = a(:0)
  if (.not. allocated(a) .or. size(a) /= 0) error stop 10
  words = ['a', 'b']
  words = words//words(2)
  if (len(words) /= 2 .or. any(words /= ['ab', 'bb'])) error stop 11
end program
