module m
  type :: t
    integer :: a, b(2) = 0
    integer, private :: hidden = 0
  end type
  type :: link
    integer, pointer :: p
  end type
end module

use m
type(t) :: v
type(link) :: l
print *, [1, 2.0] ! error: this item is real(4), but the array constructor holds integer(4)
print *, ['a', 'bc'] ! error: this item has length 2
print *, [real :: 'a'] ! error: cannot be converted to real(4)
v = t() ! error: component 'a' of type 't' needs a value
v = t(1, a=2) ! error: component 'a' is given twice
v = t(1, [1, 2, 3]) ! error: has shape [2], but the value has shape [3]
v = t(1, hidden=2) ! error: 'hidden' is private
v = t(1, c=2) ! error: has no component or binding 'c'
l = link(i) ! error: must have the TARGET or the POINTER attribute
l = link(null(), 2) ! error: too many values
end
