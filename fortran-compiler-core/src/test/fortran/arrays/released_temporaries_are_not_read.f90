! Each call builds its text in the same arena storage, so the optimizer must not copy from there once it has returned.
program released_temporaries_are_not_read
  implicit none
  type :: string
    character(:), allocatable :: text
  end type
  type(string) :: names(3)

  names(1)%text = 'first'
  names(2)%text = 'other'
  names(3)%text = ''
  names = with_suffix(names)
  if (names(1)%text /= 'first.extension' .or. names(2)%text /= 'other.extension') error stop 1
  if (names(3)%text /= '.extension') error stop 2
contains
  elemental type(string) function with_suffix(name)
    class(string), intent(in) :: name
    with_suffix%text = name%text//'.extension'
  end function
end program
