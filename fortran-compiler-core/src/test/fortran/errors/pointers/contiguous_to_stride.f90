program p
  real, target :: a(6)
  real, pointer, contiguous :: q(:)
  q => a(::2) ! error: skips elements
end program
