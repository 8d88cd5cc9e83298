! Objects with LEN parameters in every kind of storage.
module stores
  implicit none
  type :: vector(n)
    integer, len :: n = 2
    integer :: tag = 5
    real :: v(0:n - 1)
    character(n + 1) :: s
  end type
  type :: nest(m)
    integer(1), len :: m
    type(vector(2 * m)) :: one
    type(vector(m)) :: many(m)
  end type
  type :: holder
    type(vector(3)) :: inner
  end type
  type(vector(4)), target :: global
  type(nest(2)) :: globals(3)
contains
  integer function next()
    type(vector(3)), save :: counter = vector(3)(v=0, s='x')
    counter%v(2) = counter%v(2) + 1
    next = int(counter%v(2))
  end function

  recursive subroutine automatic(n)
    integer, value :: n
    type(nest(n)) :: local, locals(2)
    n = n - 1
    if (local%m /= n + 1 .or. locals%m /= n + 1) error stop 1
    if (size(locals(2)%one%v) /= 2 * n + 2 .or. len(local%many(1)%s) /= n + 2) error stop 2
    local%many(n + 1)%v = n
    if (n > 0) call automatic(n)
    locals = local
    call inner
    block
      type(vector(n)) :: blocked
      if (size(blocked%v) /= n .or. blocked%tag /= 5) error stop 3
    end block
  contains
    subroutine inner
      if (any(locals(2)%many(local%m)%v /= n)) error stop 4
    end subroutine
  end subroutine
end module

program length_variables
  use stores
  implicit none
  type(vector) :: plain
  type(holder) :: first, second
  type(vector(4)), pointer :: alias => global
  type(vector(*)), parameter :: constant = vector(3)(1, [1., 2., 3.], 'abcdef')
  integer :: sized(constant%n)
  integer, parameter :: folded = len(global%s) + size(globals(1)%one%v)

  if (plain%n /= 2 .or. size(plain%v) /= 2 .or. lbound(plain%v, 1) /= 0) error stop 5
  if (size(alias%v) /= 4 .or. len(global%s) /= 5 .or. global%tag /= 5) error stop 6
  if (globals(3)%many(2)%n /= 2 .or. globals(1)%one%n /= 4 .or. kind(globals%m) /= 1) error stop 7
  if (next() /= 1) error stop 8
  if (next() /= 2) error stop 9
  call automatic(3)
  first%inner = constant
  second = first
  first%inner%v = 0
  if (any(second%inner%v /= [1, 2, 3]) .or. second%inner%s /= 'abcd') error stop 10
  if (constant%v(0) /= 1 .or. size(sized) /= 3 .or. folded /= 9) error stop 11
end program
