subroutine selectors(anything, plain, triangle)
  class(*) :: anything
  integer :: plain, triangle(3, 3), i, j
  select type (plain) ! error: must be polymorphic
  end select
  select type (anything)
  type is (integer)
  type is (integer) ! error: already has a block for integer(4)
  type is (character(3)) ! error: must be assumed
  end select
  select rank (plain) ! error: must be an assumed-rank array
  end select
  forall (i = 1:3, j = 1:i) triangle(i, j) = 0 ! error: the index 'i' cannot appear in the bounds
end subroutine
