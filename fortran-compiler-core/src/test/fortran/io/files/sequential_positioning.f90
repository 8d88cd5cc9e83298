program sequential_positioning
  implicit none
  call exercise('formatted')
  call exercise('unformatted')
contains
  subroutine exercise(form)
    character(*), intent(in) :: form
    integer :: i, status
    open (10, status='scratch', form=form)
    do i = 1, 30000
      call put(form, i)
    end do
    do i = 1, 25000
      backspace (10)
    end do
    if (next(form, status) /= 5001) error stop 1
    call put(form, -1)
    i = next(form, status)
    if (.not. is_iostat_end(status)) error stop 2
    backspace (10)
    backspace (10)
    if (next(form, status) /= -1) error stop 3
    rewind (10)
    backspace (10)
    if (next(form, status) /= 1) error stop 4
    endfile (10)
    rewind (10)
    i = next(form, status)
    i = next(form, status)
    if (.not. is_iostat_end(status)) error stop 5
    close (10)
  end subroutine

  subroutine put(form, value)
    character(*), intent(in) :: form
    integer, intent(in) :: value
    if (form == 'formatted') write (10, *) value
    if (form == 'unformatted') write (10) value, 'rest'
  end subroutine

  integer function next(form, status)
    character(*), intent(in) :: form
    integer, intent(out) :: status
    next = 0
    if (form == 'formatted') read (10, *, iostat=status) next
    if (form == 'unformatted') read (10, iostat=status) next
  end function
end program
