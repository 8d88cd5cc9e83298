pure subroutine s(x)
  class(*), intent(out) :: x ! error: both polymorphic and INTENT(OUT)
end subroutine
