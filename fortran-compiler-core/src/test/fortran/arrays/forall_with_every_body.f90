! Nested FORALL, WHERE, pointer assignment and defined assignment, each with a dependence.
module counters
  implicit none
  type :: counter
    integer :: n
  end type
  interface assignment(=)
    module procedure add
  end interface
contains
  elemental subroutine add(total, amount)
    type(counter), intent(inout) :: total
    integer, intent(in) :: amount
    total%n = total%n + amount
  end subroutine
end module

program forall_with_every_body
  use counters
  implicit none
  type :: link
    integer, pointer :: to(:)
  end type
  type :: list
    integer, allocatable :: items(:)
  end type
  integer, target :: m(3,3)
  integer :: n(3), i, j
  type(link) :: links(3)
  type(list) :: lists(3)
  type(counter) :: c(3), table(2,2)

  n = [1, 2, 3]
  m = 0
  forall (i=1:3)
    forall (j=1:n(4-i), m(j,i) == 0)
      m(i,j) = 10*i + j
      m(i,j) = m(i,j) + m(j,i)
    end forall
    n(i) = n(4-i)
  end forall
  if (any([m] /= [22, 33, 44, 33, 44, 0, 44, 0, 0]) .or. any(n /= [3, 2, 1])) error stop 1

  m = reshape([1, 0, 3, 0, 5, 6, 7, 8, 0], [3, 3])
  forall (i=1:3)
    where (m(:,i) /= 0)
      m(i,:) = 840/m(:,i)
      where (m(:,i) > 150) m(i,:) = 1
    elsewhere (m(i,:) == 0 .and. n > 1)
      m(i,:) = -i
    elsewhere
      m(i,:) = m(:,i) - 7
    end where
  end forall
  if (any([m] /= [1, -2, 1, -1, 1, 105, 280, 140, -7])) error stop 2

  forall (i=1:3) links(i)%to => m(:i,i)
  forall (i=1:3) links(i)%to(0:) => links(4-i)%to
  if (.not. associated(links(1)%to, m(:,3)) .or. ubound(links(3)%to, 1) /= 0) error stop 3

  lists = [list([1]), list([2, 2]), list([3, 3, 3])]
  forall (i=1:3) lists(i) = lists(4-i)
  if (size(lists(1)%items) /= 3 .or. any(lists(3)%items /= 1)) error stop 4

  c%n = [1, 2, 3]
  forall (i=1:3) c(i) = c(4-i)%n
  if (any(c%n /= 4)) error stop 5
  table%n = reshape([1, 2, 3, 4], [2, 2])
  forall (i=1:2) table(:,i) = table(i,:)%n
  if (any([table%n] /= [2, 5, 5, 8])) error stop 6
end program
