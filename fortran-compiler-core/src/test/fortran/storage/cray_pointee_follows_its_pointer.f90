program cray_pointee_follows_its_pointer
  integer, volatile :: cells(4) = [1, 2, 3, 4]
  integer :: window(*)
  pointer (address, window)
  address = loc(cells(3))
  if (window(1) /= 3 .or. window(2) /= 4) error stop 1
end program
