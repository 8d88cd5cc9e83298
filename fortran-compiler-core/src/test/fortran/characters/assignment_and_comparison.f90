program assignment_and_comparison
  implicit none
  character(6) :: s
  character(3) :: words(3)
  character(:), allocatable :: grown, table(:)
  integer :: i
  s = 'ab'
  if (s /= 'ab' .or. s(3:) /= '' .or. .not. s < 'ab!') error stop 1
  s = 'abcdefgh'
  s(2:) = s(:5)
  if (s /= 'aabcde') error stop 2
  s = s(4:) // s(:3)
  if (s /= 'cdeaab') error stop 3
  words = ['one', 'two', 'six']
  words(:)(1:1) = words(3:1:-1)(3:3)
  if (words(1) /= 'xne' .or. words(3) /= 'eix') error stop 4
  grown = ''
  do i = 1, 3
    grown = words(i)(i:i) // grown
  end do
  grown = grown(2:)
  if (len(grown) /= 2 .or. grown /= 'wx') error stop 5
  table = words // grown
  if (len(table) /= 5 .or. table(2) /= 'owowx') error stop 6
  deallocate (grown, table)
end program
