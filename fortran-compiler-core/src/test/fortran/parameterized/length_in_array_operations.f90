! Arrays of objects with LEN parameters in intrinsics, masked assignment and constructs.
program length_in_array_operations
  implicit none
  type :: q(n)
    integer, len :: n
    integer :: v(n)
  end type
  call run
contains
  function ramp(n)
    integer, intent(in) :: n
    type(q(n)) :: ramp(n)
    integer :: i
    do i = 1, n
      ramp(i)%v = i
    end do
  end function

  integer function length_of(any_rank)
    type(q(*)), intent(in) :: any_rank(..)
    length_of = any_rank%n
  end function

  subroutine run
    type(q(3)) :: a(3), b(3), grid(2, 2)
    type(q(:)), allocatable :: list(:)
    class(*), allocatable :: anything
    integer :: i

    a = ramp(3)
    b = cshift(a, 1)
    where (a%v(1) > 2) b = a
    forall (i = 1:3) a(i) = a(4 - i)
    if (any(a%v(2) /= [3, 2, 1]) .or. any(b%v(3) /= [2, 3, 3])) error stop 1
    list = pack(a, [.true., .false., .true.])
    list = [list, a(2)]
    if (length_of(list) /= 3 .or. any(list%v(1) /= [3, 1, 2])) error stop 2
    grid = transpose(reshape([a, b(1)], [2, 2]))
    if (any(grid(1, 2)%v /= 2)) error stop 3
    anything = merge(a(1), a(2), size(list) == 3)
    select type (anything)
    type is (q(*))
      if (sum(anything%v) /= 9) error stop 4
    class default
      error stop 5
    end select
  end subroutine
end program
