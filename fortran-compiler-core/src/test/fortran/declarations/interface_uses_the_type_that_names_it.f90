module samplers
  implicit none
  type :: sampler
    integer :: n = 2
    procedure(draw), pointer :: next => null()
  end type
  abstract interface
    function draw(self)
      import :: sampler
      class(sampler), intent(in) :: self
      integer :: draw(self%n)
    end function
  end interface
contains
  function ones(self)
    class(sampler), intent(in) :: self
    integer :: ones(self%n)
    ones = 1
  end function
end module

program interface_uses_the_type_that_names_it
  use samplers
  implicit none
  type(sampler) :: s
  s%next => ones
  s%n = 3
  if (sum(s%next()) /= 3) error stop 1
end program
