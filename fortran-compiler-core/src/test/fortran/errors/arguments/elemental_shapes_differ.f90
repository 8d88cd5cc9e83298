program p
  print *, f([1, 2], [1, 2, 3]) ! error: do not conform
contains
  elemental integer function f(i, j)
    integer, intent(in) :: i, j
    f = i + j
  end function
end program
