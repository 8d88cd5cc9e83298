! MERGE of polymorphic objects has the dynamic type of the one that is chosen.
program merge_chooses_the_dynamic_type
  implicit none
  type base
    integer :: i = 1
  end type
  type, extends(base) :: extended
    integer :: j = 2
  end type
  class(base), allocatable :: small, large, chosen
  logical :: first

  small = base(3)
  large = extended(4, 5)
  first = .false.
  chosen = merge(small, large, first)
  select type (chosen)
  type is (extended)
    if (chosen%j /= 5) error stop 1
  class default
    error stop 2
  end select
  chosen = merge(large, small, first)
  if (.not. same_type_as(chosen, small)) error stop 3
end program
