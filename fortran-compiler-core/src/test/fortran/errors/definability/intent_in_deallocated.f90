subroutine s(a)
  real, allocatable, intent(in) :: a(:)
  deallocate (a) ! error: because of INTENT(IN)
end subroutine
