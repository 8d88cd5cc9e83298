program p
  call apply(f) ! error: 'f' is elemental
contains
  elemental real function f(x)
    real, intent(in) :: x
    f = x
  end function
end program
