program wide_characters
  implicit none
  character(3, 4) :: word, back
  character(12, 4) :: record
  character(8) :: bytes
  integer :: unit, n
  word = char(233, 4) // char(8364, 4) // 4_'x'
  write (record, '(a,t6,i3)') word, 42
  if (record /= word // 4_'   42') error stop 1
  read (record, '(a3,i5)') back, n
  if (back /= word .or. n /= 42) error stop 2

  open (newunit=unit, file='utf8.txt', encoding='utf-8')
  write (unit, '(a)') word
  rewind (unit)
  read (unit, '(a)') back
  if (back /= word) error stop 3
  close (unit)
  open (newunit=unit, file='utf8.txt')
  read (unit, '(a)') bytes
  if (bytes /= char(195) // char(169) // char(226) // char(130) // char(172) // 'x') error stop 4
  close (unit, status='delete')
end program
