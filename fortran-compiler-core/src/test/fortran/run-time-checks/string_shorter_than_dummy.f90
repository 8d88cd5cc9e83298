! flags: -fcheck=bounds
! exit: 2
! stderr: the argument 'word' has 3 characters, but the dummy 'text' has 4
program string_shorter_than_dummy
  implicit none
  character(:), allocatable :: word
  call show(word)
  word = 'four'
  call show(word)
  word = 'one'
  call show(word)
contains
  subroutine show(text)
    character(4), optional :: text
    if (present(text)) print *, text
  end subroutine
end program
