! An assignment sees the old values however the source reaches the target.
module reach
  implicit none
  integer :: table(4)
  type :: inner
    integer :: pad, u(4)
    integer, allocatable :: h(:)
  end type
  type :: outer
    integer :: pad(5)
    type(inner) :: in
    integer, pointer :: p(:)
  end type
  type, extends(inner) :: child
    integer :: w(4)
  end type
contains
  elemental integer function lookup(i)
    integer, intent(in) :: i
    lookup = table(i)
  end function

  subroutine reverse_into(to, from)
    integer, target :: to(:), from(:)
    to = from(size(from):1:-1)
  end subroutine

  subroutine through_parent(c)
    class(inner) :: c
    select type (s => c)
    type is (child)
      s%inner%u = c%u(4:1:-1)
      s%h = s%inner%h(4:1:-1)
    end select
  end subroutine
end module

program overlap_through_other_names
  use reach, renamed => table
  use reach, only: table
  implicit none
  integer, parameter :: up(4) = [1, 2, 3, 4], down(4) = [4, 3, 2, 1]
  type(outer), target :: x(2)
  type(child) :: c
  type(inner) :: deep(3)
  integer, target :: t(4), m(2, 2)
  integer, pointer :: p(:), q(:, :)
  integer, allocatable :: h(:), g(:, :)
  integer :: a(6), k, whole(6), part(4)
  equivalence (whole(3), part(1))
  character(3) :: words(3)
  complex :: z(2)

  table = down
  table = lookup(table)
  if (any(table /= up)) error stop 1
  table = renamed(4:1:-1)
  if (any(table /= down)) error stop 2
  t = up
  call reverse_into(t, t)
  if (any(t /= down)) error stop 3
  x(1)%p => t
  t = x(1)%p(4:1:-1)
  if (any(t /= up)) error stop 4
  x(2)%in%u = up
  x(1)%p => x(2)%in%u(4:1:-1)
  x(2)%in%u = x(1)%p
  if (any(x(2)%in%u /= down)) error stop 5
  associate (s => x%in)
    s(2)%u = x(2)%in%u(4:1:-1)
  end associate
  if (any(x(2)%in%u /= up)) error stop 6
  c%u = up
  c%h = up
  call through_parent(c)
  if (any(c%u /= down) .or. any(c%h /= down)) error stop 7
  a = [up, 5, 6]
  k = 1
  associate (s => a(k:k + 3))
    k = 2
    a(k:k + 3) = s
  end associate
  if (any(a /= [1, up, 6])) error stop 8
  p => t(:3)
  associate (s => p(:))
    p => t(2:)
    p = s
  end associate
  if (any(t /= [1, 1, 2, 3])) error stop 9
  t = up
  q(1:2, 1:2) => t
  q = transpose(q)
  if (any(t /= [1, 3, 2, 4])) error stop 10
  g = reshape(up, [2, 2])
  g = transpose(g)
  g = reshape(g(2:1:-1, :), [4, 1])
  if (any(g(:, 1) /= [3, 1, 4, 2])) error stop 11
  h = up
  h = h(2:) + h(:3)
  h = h + h(1)
  if (any(h /= [6, 8, 10])) error stop 12
  h = [2, 3, 1]
  h(h) = h * 10
  if (any(h /= [10, 20, 30])) error stop 13
  whole = [up, 5, 6]
  part = whole(:4)
  if (any(part /= up)) error stop 14
  words = ['abc', 'def', 'ghi']
  words(:)(2:3) = words(3:1:-1)(1:2)
  words = words(2)
  if (any(words /= 'dde')) error stop 15
  z = [(1, 2), (3, 4)]
  z%re = aimag(z(2:1:-1)) + real(z(2:1:-1))
  if (any(z /= [(7, 2), (3, 4)])) error stop 16
  do k = 1, 3
    deep(k)%h = up(:k)
  end do
  deep = deep(3:1:-1)
  deep(2:) = deep(:2)
  if (size(deep(1)%h) /= 3 .or. any(deep(2)%h /= up(:3)) .or. size(deep(3)%h) /= 2) error stop 17
  m = reshape(up, [2, 2])
  m(1, :) = sum(m, dim=2)
  m = m - spread(m(:, 1), 2, 2)
  if (any(m /= reshape([0, 0, 2, 2], [2, 2]))) error stop 18
  t = up
  where (t(4:1:-1) > 2) t = 9 - t
  if (any(t /= [8, 7, 3, 4])) error stop 19
end program
