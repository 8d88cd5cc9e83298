program misused_parameters
  implicit none
  type :: t(k, n)
    integer, kind :: k
    integer, len :: n
    real(k) :: v(n)
  end type
  type :: u(n)
    integer, len, pointer :: n ! error: no attribute but KIND or LEN
  end type
  integer :: i
  type(t(8, 1)) :: wide
  type(t(4, :)) :: a ! error: must be allocatable or a pointer
  type(t(4, *)) :: b ! error: must be a dummy argument
  type(t(4, 1)) :: c = t(4, 1)(i) ! error: must be a constant
  type(t(4, :)), allocatable :: d
  type(t(4, 2)), allocatable :: e
  allocate(d) ! error: 'd'
  allocate(t(4, 3) :: e) ! error: 'e'
  e = t(4, 3)(0) ! error: 'n' is 3 in this value, but 2 in the variable
  wide = e ! error: type(t(4)) cannot be assigned to type(t(8))
end program
