! A polymorphic pointer or allocatable with no data has its declared type, whatever it held before.
module figures
  implicit none
  type figure
  contains
    procedure, nopass :: sides => no_sides
  end type
  type, extends(figure) :: square
  contains
    procedure, nopass :: sides => four_sides
  end type
contains
  integer function no_sides()
    no_sides = 0
  end function

  integer function four_sides()
    four_sides = 4
  end function
end module

program no_data_has_the_declared_type
  use figures
  implicit none
  class(figure), allocatable :: owned
  class(figure), pointer :: nowhere => null()
  class(*), pointer :: anything => null()

  if (owned%sides() /= 0 .or. nowhere%sides() /= 0) error stop 1
  allocate (square :: owned)
  if (owned%sides() /= 4) error stop 2
  deallocate (owned)
  if (owned%sides() /= 0 .or. .not. same_type_as(owned, nowhere)) error stop 3

  select type (owned)
  type is (square)
    error stop 4
  end select
  select type (nowhere)
  class is (square)
    error stop 5
  end select
  select type (anything)
  class is (figure)
    error stop 6
  end select
end program
