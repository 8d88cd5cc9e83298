program pointer_association
  implicit none
  integer, target :: a(6), n
  character(4), target :: text
  integer, pointer :: p(:), q(:), s
  character(:), pointer :: part
  procedure(real), pointer :: f
  real, external :: half, third
  nullify (p, q, s, f)
  if (associated(p) .or. associated(p, q) .or. associated(s, n) .or. associated(f)) error stop 1
  p => a(::2)
  q => a(:3)
  if (.not. associated(p, a(1:5:2)) .or. associated(p, q) .or. associated(p, a) .or. associated(q, a)) error stop 2
  p => a(2:2:3)
  q => a(2:1)
  if (.not. associated(p, a(2:2)) .or. .not. associated(q) .or. associated(q, a(2:1))) error stop 3
  s => a(2)
  if (.not. associated(s, p(1)) .or. associated(s, n)) error stop 4
  part => text(2:1)
  if (associated(part, text(2:1))) error stop 5
  f => half
  if (.not. associated(f, half) .or. associated(f, third)) error stop 6
  p => a
  if (.not. points_at(p) .or. .not. points_at(p, a) .or. points_at(p, a(2:))) error stop 7
contains
  logical function points_at(pointer, target)
    integer, pointer, intent(in) :: pointer(:)
    integer, target, intent(in), optional :: target(:)
    points_at = associated(pointer, target)
  end function
end program

real function half()
  half = 0.5
end function

real function third()
  third = 1.0 / 3
end function
