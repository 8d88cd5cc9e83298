program pointers_start_at_their_targets
  implicit none
  integer, target, save :: grid(0:5) = [0, 10, 20, 30, 40, 50]
  integer, pointer :: one => grid(2)
  integer, pointer :: none => null()
  if (one /= 20 .or. associated(none)) error stop 1
end program
