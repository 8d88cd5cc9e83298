module shapes
  implicit none
  type, abstract :: shape
    integer :: id = 7
  contains
    procedure(measure), deferred :: area
    procedure :: twice
  end type
  abstract interface
    elemental real function measure(self)
      import :: shape
      class(shape), intent(in) :: self
    end function
  end interface
  type, extends(shape) :: square
    real :: side = 1
  contains
    procedure :: area => square_area
  end type
  type, extends(square) :: cube
    character(:), allocatable :: name
  contains
    procedure :: area => cube_area
  end type
contains
  real function twice(self)
    class(shape), intent(in) :: self
    twice = 2*self%area()
  end function
  elemental real function square_area(self)
    class(square), intent(in) :: self
    square_area = self%side**2
  end function
  elemental real function cube_area(self)
    class(cube), intent(in) :: self
    cube_area = 6*self%square%area()
  end function
  integer function classify(x)
    class(*), intent(in) :: x
    select type (x)
    class is (shape)
      classify = 1
    class is (square)
      classify = 2
    type is (square)
      classify = 3
    type is (integer)
      classify = x
    type is (character(*))
      classify = -len(x)
    class default
      classify = 0
    end select
  end function
end module

program polymorphism
  use shapes
  implicit none
  block
    class(shape), allocatable :: one, many(:)
    class(*), allocatable :: anything
    real :: areas(3)
    one = square(side=3)
    if (one%twice() /= 18 .or. classify(one) /= 3) error stop 1
    one = cube(side=2, name='die')
    if (one%twice() /= 48 .or. classify(one) /= 2) error stop 2
    allocate (many(3), source=one)
    select type (many)
    class is (square)
      many(2)%side = 1
    end select
    areas = many%area()
    if (areas(1) /= 24 .or. areas(2) /= 6 .or. many(3)%id /= 7) error stop 3
    anything = 'text'
    if (classify(anything) /= -4) error stop 4
    anything = 42
    if (classify(anything) /= 42 .or. classify(1.0) /= 0) error stop 5
  end block
end program
