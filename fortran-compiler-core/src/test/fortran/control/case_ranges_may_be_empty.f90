program case_ranges_may_be_empty
  implicit none
  if (any([number(-5), number(0), number(4), number(9)] /= [1, 2, 0, 3])) error stop 1
  if (word('b') /= 1 .or. word('yes  ') /= 2 .or. word('z') /= 0) error stop 2
contains
  integer function number(n)
    integer, intent(in) :: n
    number = 0
    select case (n)
    case (:-1)
      number = 1
    case (0, 2)
      number = 2
    case (5:3)
      number = -1
    case (7:)
      number = 3
    end select
  end function

  integer function word(text)
    character(*), intent(in) :: text
    select case (text)
    case default
      word = 0
    case ('a':'c')
      word = 1
    case ('yes')
      word = 2
    end select
  end function
end program
