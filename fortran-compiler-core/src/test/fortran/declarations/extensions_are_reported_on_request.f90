! flags: -std=f2018
program extensions_are_reported_on_request
  real*8 :: total ! warning: a type with a size in bytes
  integer count /0/ ! warning: initialization between slashes
  total = 0
  do x = 0.5, 2.0, 0.5 ! warning: a real DO variable or bound is not standard Fortran
    total = total + x
    count = count + 1
  end do
  if (total /= 5 .or. count /= 4) error stop 1
end program
