program inquiries
  implicit none
  character(12) :: words(12)
  logical :: exists, opened, named
  integer :: number, length

  call describe()
  open (10, file='data.txt', blank='zero', delim='quote', decimal='comma', pad='no', recl=80, position='append')
  call describe()
  close (10)
  open (10, file='data.txt', access='direct', recl=8, action='read')
  call describe()
  inquire (file='./data.txt', exist=exists, opened=opened, number=number)
  print *, exists, opened, number
  close (10, status='delete')
  inquire (file='data.txt', exist=exists, opened=opened, number=number, size=length)
  print *, exists, opened, number, length
contains
  subroutine describe()
    words = '?'
    inquire (10, exist=exists, opened=opened, named=named, number=number, recl=length, name=words(1), &
      access=words(2), form=words(3), action=words(4), blank=words(5), delim=words(6), decimal=words(7), &
      pad=words(8), position=words(9), direct=words(10), formatted=words(11), write=words(12))
    if (.not. named) words(1) = '-'
    print '(3l2,2i4,/,(6a12))', exists, opened, named, number, length, words
  end subroutine
end program
