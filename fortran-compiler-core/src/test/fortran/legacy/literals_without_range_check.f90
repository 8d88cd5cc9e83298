! flags: -fno-range-check
integer :: ones = 4294967295, top = 2147483648
integer(1) :: small = 200_1
if (ones /= -1 .or. top /= -huge(1) - 1 .or. small /= -56) error stop 1
if (1e50 <= huge(1.)) error stop 2
end
