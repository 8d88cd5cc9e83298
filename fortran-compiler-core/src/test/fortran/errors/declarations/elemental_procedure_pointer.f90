module m
  procedure(f), pointer :: q ! error: its interface cannot be elemental
contains
  elemental real function f(x)
    real, intent(in) :: x
    f = x
  end function
end module
