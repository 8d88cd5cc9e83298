program structures_by_value
  use, intrinsic :: iso_c_binding
  implicit none
  type, bind(c) :: mixed
    integer(c_int) :: count
    real(c_float) :: weight
    real(c_double) :: total
  end type
  type, bind(c) :: large
    real(c_double) :: x(3)
  end type
  type, bind(c) :: pair
    integer(c_long) :: a, b
  end type
  interface
    type(mixed) function bump(m, c) bind(c)
      import
      type(mixed), value :: m
      character(kind=c_char), value :: c
    end function
    type(large) function reversed(l) bind(c)
      import
      type(large), value :: l
    end function
    integer(c_long) function crowded(a, b, c, d, e, p, f) bind(c)
      import
      integer(c_long), value :: a, b, c, d, e, f
      type(pair), value :: p
    end function
  end interface
  type(mixed) :: m
  type(large) :: l
  m = bump(mixed(1, 1.5, 2), 'A')
  if (m%count /= 66 .or. m%weight /= 3 .or. m%total /= 3) error stop 1
  l = reversed(large([1, 2, 3]))
  if (l%x(1) /= 3 .or. l%x(3) /= 1) error stop 2
  if (crowded(1_8, 2_8, 3_8, 4_8, 5_8, pair(10, 20), 1000_8) /= 1215) error stop 3
end program
