subroutine s(open)
  real :: x, a(3), m(2, 2), open(*)
  x = sqrt(4) ! error: argument 'x' of 'sqrt' must be real or complex, not integer(4)
  x = abs('a') ! error: must be real or integer or complex
  x = dsqrt(x) ! error: must be real(8), not real(4)
  x = atan2(x, 1d0) ! error: argument 'x' of 'atan2' must be real(4), not real(8)
  x = sum(x) ! error: must be an array
  x = sum(a, dim=2) ! error: must be from 1 to 1, not 2
  x = sum(a, mask=m > 0) ! error: conformable
  x = real(n, kind=n) ! error: must be a constant
  x = real(n, 5) ! error: real has no kind 5
  n = size(open) ! error: last extent of an assumed-size array
  n = ishft(n, 33) ! error: must be from -32 to 32
  a = matmul(m, a) ! error: as many rows
  m = reshape(a, [2, 2]) ! error: needs 4 elements
  a = max(a, m) ! error: do not conform
  if (allocated(a)) stop ! error: must be allocatable
  if (present(x)) stop ! error: an optional dummy argument
  call cpu_time(1.0) ! error: must be a variable
  print *, merge('a', 'bc', x > 0) ! error: of the length of the first argument
  print *, reshape(a, [1, 3], order=[2, 2]) ! error: a permutation
  print *, cshift(m, [1, 2, 3]) ! error: of the shape of 'array' without dimension 'dim'
  print *, transfer(x, ['']) ! error: of a storage size above zero
  print *, sum(m, z'ff') ! error: must be from 1 to 2, not 255
  print *, char(256) ! error: to 255, not 256
end
