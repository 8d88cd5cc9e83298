! Specific intrinsic functions may be passed and pointed at.
implicit none
intrinsic :: sqrt, dabs, mod, len
procedure(real), pointer :: p
p => sqrt
if (p(9.0) /= 3) error stop 1
call check(sqrt, dabs, mod, len)
contains
  subroutine check(root, magnitude, rest, length)
    real, external :: root
    double precision, external :: magnitude
    integer, external :: rest, length
    if (root(4.0) /= 2 .or. magnitude(-1d0) /= 1) error stop 2
    if (rest(7, 4) /= 3 .or. length('abc') /= 3) error stop 3
  end subroutine
end
