! A passed internal procedure gets its arguments from registers and from the stack, however many hosts are alive.
module summing
  implicit none
  type :: triple
    real(8) :: part(3)
  end type
  abstract interface
    function sum_of(a, b, c, d, e, f, g, x, t, z)
      import :: triple
      integer, value :: a, b, c, d, e, f, g
      real(10), value :: x
      type(triple), value :: t
      complex(8), value :: z
      type(triple) :: sum_of
    end function
  end interface
contains
  recursive subroutine descend(depth, outer)
    integer, intent(in) :: depth
    procedure(sum_of), optional :: outer
    type(triple) :: total
    if (depth < 1000) then
      call descend(depth + 1, inner)
    end if
    if (.not. present(outer)) return
    total = outer(1, 2, 3, 4, 5, 6, 7, 8.0_10, triple([9, 10, 11]), (12d0, 13d0))
    if (any(total%part /= [depth - 1, 7654321, 63])) error stop 1
  contains
    function inner(a, b, c, d, e, f, g, x, t, z)
      integer, value :: a, b, c, d, e, f, g
      real(10), value :: x
      type(triple), value :: t
      complex(8), value :: z
      type(triple) :: inner
      inner%part(1) = depth
      inner%part(2) = a + 10*(b + 10*(c + 10*(d + 10*(e + 10*(f + 10*g)))))
      inner%part(3) = real(x, 8) + sum(t%part) + z%re + z%im
    end function
  end subroutine
end module

program internal_procedures_keep_every_argument
  use summing
  call descend(1)
end program
