! The dynamic type of an initial target may be intrinsic.
program unlimited_pointer_with_initial_target
  implicit none
  integer, target, save :: numbers(3) = [1, 2, 3]
  character(4), target, save :: word = 'four'
  class(*), pointer :: many(:) => numbers
  class(*), pointer :: one => word

  select type (many)
  type is (integer)
    if (sum(many) /= 6) error stop 1
  class default
    error stop 2
  end select
  select type (one)
  type is (character(*))
    if (one /= 'four' .or. len(one) /= 4) error stop 3
  class default
    error stop 4
  end select
end program
