! Values between slashes are a component's default initialization.
program components_between_slashes
  implicit none
  type :: t
    integer count /7/
    real grid(2, 2) /1, 3*2.5/, zeros(3) /3*0/
    character(3) word /'a'/
  end type
  type(t) :: x
  type(t), allocatable :: y

  allocate(y)
  if (x%count /= 7 .or. x%word /= 'a' .or. any(y%zeros /= 0)) error stop 1
  if (y%grid(1, 1) /= 1 .or. y%grid(2, 2) /= 2.5) error stop 2
  deallocate(y)
end program
