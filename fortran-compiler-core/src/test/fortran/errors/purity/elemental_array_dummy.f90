elemental subroutine s(a)
  real, intent(in) :: a(2) ! error: must be a scalar
end subroutine
