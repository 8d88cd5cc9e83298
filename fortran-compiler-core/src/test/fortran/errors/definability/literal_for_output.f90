program p
  call set(1) ! error: must be a variable
contains
  subroutine set(k)
    integer, intent(out) :: k
  end subroutine
end program
