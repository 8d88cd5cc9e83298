! flags: -finit-local-zero
do i = 1, 2
  call check(5000)
  if (total() /= 1) error stop 3
end do
end

subroutine check(n)
  type pair
    integer :: unset, set = 3
  end type
  type(pair) :: p
  real :: x, fixed(10), automatic(n)
  logical :: l
  if (x /= 0 .or. l .or. k /= 0 .or. any(fixed /= 0) .or. any(automatic /= 0)) error stop 1
  if (p%set /= 3) error stop 2
  x = 1; l = .true.; k = 1; fixed = 1; automatic = 1
end

function total()
  total = total + 1
end
