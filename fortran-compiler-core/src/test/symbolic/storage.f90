module terms
  use, intrinsic :: symbolic
  implicit none
  type(symbolic_expr) :: x, powers(3)

  type :: term
    integer :: order = 0
    type(symbolic_expr) :: value, pair(2)
    type(symbolic_expr), allocatable :: more(:)
  end type

  type, extends(term) :: named_term
    type(symbolic_expr) :: name
  end type
contains
  recursive function chebyshev(n) result(t)
    integer, intent(in) :: n
    type(symbolic_expr) :: t, earlier
    t = x**n
    if (n < 2) return
    earlier = chebyshev(n - 2)
    t = expand(2*x*chebyshev(n - 1) - earlier)
  end function

  elemental function twice(e)
    type(symbolic_expr), intent(in) :: e
    type(symbolic_expr) :: twice
    twice = 2*e
  end function

  function derivatives(e, n) result(all)
    type(symbolic_expr), value :: e
    integer, intent(in) :: n
    type(symbolic_expr) :: all(n)
    integer :: i
    do i = 1, n
      e = diff(e, x)
      all(i) = e
    end do
  end function

  subroutine reset(e, addend)
    type(symbolic_expr), intent(out) :: e(:)
    type(symbolic_expr), intent(in), optional :: addend
    e = 1
    if (present(addend)) e = e + addend
  end subroutine

  subroutine arrays()
    type(symbolic_expr) :: a(3), grid(2, 2)
    type(symbolic_expr), allocatable :: list(:), one
    type(symbolic_expr), pointer :: p
    integer :: i
    powers = x**[1, 2, 3]
    a = powers
    a = a(3:1:-1)
    if (any(a /= [(x**i, i=3, 1, -1)])) error stop 1
    if (any(derivatives(a(1), 2) /= [3*x**2, 6*x]) .or. a(1) /= x**3) error stop 2
    where (a /= x) a = twice(a) + 1
    if (a(2) /= 2*x**2 + 1 .or. a(3) /= x) error stop 3
    call reset(a(1:3:2), x)
    if (count(a == x + 1) /= 2) error stop 4
    list = symbol(['p', 'q'])
    list = [list, x, x + x]
    grid = transpose(reshape(list, [2, 2]))
    if (grid(1, 2) /= symbol('q') .or. merge(x, -x, size(list) == 4) /= x) error stop 5
    if (any(real(subs(powers, x, 2)) /= [2, 4, 8])) error stop 6
    forall (i=1:3) a(i) = powers(4 - i)*i
    allocate (one, source=a(2))
    allocate (p)
    p = one
    if (p /= 2*x**2) error stop 7
    deallocate (p)
  end subroutine

  subroutine components()
    type(term) :: a, b(2)
    class(term), allocatable :: c
    a = term(1, x + 1, [x, -x], powers)
    b = a
    a%value = 0
    b(2)%pair(1) = b(1)%more(2)
    if (any(b%value /= x + 1) .or. b(2)%pair(1) /= x**2 .or. b(1)%pair(1) /= x) error stop 8
    c = named_term(term=b(2), name=symbol('c'))
    a = term(2, 5, x)
    if (c%pair(1) /= x**2 .or. a%value /= 5 .or. a%pair(2) /= x) error stop 9
  end subroutine

  subroutine ways_out()
    integer :: i
    do i = 1, 4
      block
        type(symbolic_expr) :: e
        e = x + i
        if (e == x + 1) cycle
        if (e == x + 2) go to 10
        associate (square => e*e)
          if (square == (x + 3)**2) return
        end associate
      end block
10  end do
    error stop 10
  end subroutine
end module

program storage
  use terms
  implicit none
  x = symbol('x')
  if (chebyshev(4) /= 8*x**4 - 8*x**2 + 1) error stop 11
  call arrays()
  call components()
  call ways_out()
end program
