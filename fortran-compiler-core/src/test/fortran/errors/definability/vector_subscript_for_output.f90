program p
  real :: a(3)
  call set(a([1, 2])) ! error: vector subscript
contains
  subroutine set(v)
    real, intent(out) :: v(:)
  end subroutine
end program
