! Only the chosen alternative is evaluated, and as an argument it is the variable itself.
implicit none
integer :: a = 1, b = 2, zero = 0
if ((zero /= 0 ? a / zero : b > a ? 5 : 6) /= 5) error stop 1
if (len((a > b ? 'one' : 'three')) /= 5) error stop 2
call bump((a > b ? a : b))
if (a /= 1 .or. b /= 3) error stop 3
if (is_given((a > b ? a : .nil.))) error stop 4
if (.not. is_given((a < b ? a : .nil.))) error stop 5
contains
  subroutine bump(n)
    integer, intent(inout) :: n
    n = n + 1
  end subroutine
  logical function is_given(n)
    integer, optional :: n
    is_given = present(n)
  end function
end
