! A component is no allocatable, whatever gives its size: a pointer to it outlasts assignment and INTENT(OUT).
module shapes
  implicit none
  integer :: scalars = 0, arrays = 0, total = 0

  type :: base
    integer :: tag = 7
  end type

  type, extends(base) :: row(n)
    integer, len :: n
    integer :: v(n) = 1
    character(n) :: name
    real, allocatable :: extra(:)
  end type

  type :: watched(n)
    integer, len :: n
    integer :: v(n) = 2
    type(row(n + 1)) :: rows(n)
  contains
    final :: end_one, end_many
  end type

  type :: holder
    type(row(2)) :: preset = row(2)(tag=3, v=[4, 5], name='ab')
    type(watched(2)) :: items(2)
  end type
contains
  subroutine end_one(x)
    type(watched(*)), intent(inout) :: x
    scalars = scalars + 1
    total = total + sum(x%v)
  end subroutine

  subroutine end_many(x)
    type(watched(*)), intent(inout) :: x(:)
    arrays = arrays + 1
    total = total + sum(x(1)%v)
  end subroutine

  subroutine clear_base(x)
    class(base), intent(out) :: x
  end subroutine

  subroutine clear_bases(x)
    class(base), intent(out) :: x(:)
  end subroutine

  subroutine clear_any(x)
    class(*), intent(out) :: x
  end subroutine

  subroutine clear_watched(x)
    type(watched(*)), intent(out) :: x(:)
  end subroutine

  subroutine clear_holder(x)
    type(holder), intent(out) :: x
  end subroutine
end module

program pointers_to_sized_components
  use shapes
  implicit none
  call intent_out()
  call finalized_arrays()
  call allocatables()
  call polymorphic_arrays()
  call nested()
contains
  subroutine intent_out()
    type(row(3)), target :: one, many(2)
    integer, pointer :: p(:), q(:)
    p => one%v
    q => many(2)%v
    p = 9
    q = 9
    one%extra = [1.0]
    call clear_base(one)
    if (.not. associated(p, one%v) .or. any(p /= 1) .or. allocated(one%extra)) error stop 1
    p = 9
    call clear_any(one)
    if (.not. associated(p, one%v) .or. any(p /= 1)) error stop 2
    call clear_bases(many)
    if (.not. associated(q, many(2)%v) .or. any(q /= 1)) error stop 3
  end subroutine

  subroutine finalized_arrays()
    type(watched(2)), target :: a(2), b(2)
    integer, pointer :: p(:), deep(:)
    p => a(1)%v
    deep => a(2)%rows(2)%v
    b(1)%v = [5, 6]
    b(2)%rows(2)%v = [7, 8, 9]
    b(2)%rows(2)%extra = [1.0, 2.0]
    arrays = 0
    total = 0
    a = b
    if (arrays /= 1 .or. total /= 4) error stop 4
    if (.not. associated(p, a(1)%v) .or. any(p /= [5, 6])) error stop 5
    if (.not. associated(deep, a(2)%rows(2)%v) .or. any(deep /= [7, 8, 9])) error stop 6
    a = a(2:1:-1)
    if (any(p /= 2) .or. any(a(1)%rows(2)%extra /= [1.0, 2.0]) .or. any(deep /= 1)) error stop 7
    p = 3
    total = 0
    call clear_watched(a)
    if (total /= 6 .or. allocated(a(1)%rows(2)%extra)) error stop 8
    if (.not. associated(p, a(1)%v) .or. any(p /= 2) .or. .not. associated(deep, a(2)%rows(2)%v)) error stop 9
  end subroutine

  subroutine allocatables()
    type(watched(:)), allocatable, target :: a, many(:)
    type(watched(2)) :: same
    type(watched(3)) :: longer
    integer, pointer :: p(:)
    allocate (watched(2) :: a, many(2))
    p => a%v
    same%v = [3, 4]
    scalars = 0
    a = same
    if (scalars /= 1 .or. .not. associated(p, a%v) .or. any(p /= [3, 4])) error stop 10
    a = longer
    if (a%n /= 3 .or. any(a%v /= 2) .or. size(a%rows(3)%v) /= 4) error stop 11
    p => many(2)%v
    many = same
    if (.not. associated(p, many(2)%v) .or. any(p /= [3, 4])) error stop 12
  end subroutine

  subroutine polymorphic_arrays()
    class(base), allocatable, target :: a(:)
    type(row(2)) :: same(2)
    type(row(4)) :: longer(2)
    character(:), pointer :: name
    allocate (row(2) :: a(2))
    select type (a)
    type is (row(*))
      name => a(2)%name
    end select
    same(2)%name = 'ok'
    a = same
    if (name /= 'ok') error stop 13
    a = longer
    select type (a)
    type is (row(*))
      if (a%n /= 4 .or. sum(a(2)%v) /= 4) error stop 14
    class default
      error stop 15
    end select
  end subroutine

  subroutine nested()
    type(holder), target :: a, b
    integer, pointer :: p(:), q(:)
    p => a%preset%v
    q => a%items(2)%v
    b%preset%v = 0
    b%items(2)%v = 8
    a = b
    if (.not. associated(q, a%items(2)%v) .or. any(q /= 8) .or. any(p /= 0)) error stop 16
    call clear_holder(a)
    if (.not. associated(p, a%preset%v) .or. any(p /= [4, 5]) .or. any(q /= 2)) error stop 17
  end subroutine
end program
