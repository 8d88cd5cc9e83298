program branches_and_loops
  implicit none
  integer :: i, j, n
  integer(8) :: k
  n = 0
  do i = 10, 1, -3
    n = n + i
  end do
  if (n /= 22 .or. i /= -2) error stop 1
  do i = 1, 0
    error stop 2
  end do
  if (i /= 1) error stop 3
  n = 0
  rows: do i = 1, 5
    do j = 1, 5
      if (j > i) cycle rows
      if (i == 4) exit rows
      if (j == 2) cycle
      n = n + 10*i + j
    end do
  end do rows
  if (n /= 11 + 21 + 31 + 33 .or. i /= 4) error stop 4
  k = 1
  do while (k < 5000000000_8)
    k = 3*k
  end do
  if (k /= 10460353203_8) error stop 5
  search: block
    do
      n = n - 7
      if (n < 0) exit search
    end do
    error stop 6
  end block search
  if (n /= -2) error stop 7
  if (grade(-5) /= 1 .or. grade(3) /= 2 .or. grade(7) /= 2 .or. grade(4) /= 0 .or. grade(99) /= 3) error stop 8
  if (colour('red  ') /= 1 .or. colour('b') /= 2 .or. colour('yellow') /= 0) error stop 9
contains
  integer function grade(score)
    integer, intent(in) :: score
    select case (score)
    case (:0)
      grade = 1
    case default
      grade = 0
    case (1:3, 7)
      grade = 2
      return
    case (50:)
      grade = 3
    end select
  end function

  integer function colour(name)
    character(*), intent(in) :: name
    select case (name // ' ')
    case ('red')
      colour = 1
    case ('a':'c')
      colour = 2
    case default
      colour = 0
    end select
  end function
end program
