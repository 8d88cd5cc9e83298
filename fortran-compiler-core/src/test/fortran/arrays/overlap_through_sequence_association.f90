! A function that is given an element for an array dummy reads the elements after it too.
program overlap_through_sequence_association
  implicit none
  integer :: a(8), i

  a = [(i, i = 1, 8)]
  a(2:6) = [(ends(a(i)), i = 1, 5)]
  if (any(a /= [1, 4, 6, 8, 10, 12, 7, 8])) error stop 1
contains
  pure integer function ends(x)
    integer, intent(in) :: x(3)
    ends = x(1) + x(3)
  end function
end program
