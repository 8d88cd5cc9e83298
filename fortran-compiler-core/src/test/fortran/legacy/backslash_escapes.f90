! flags: -fbackslash
character(8) :: s
if ('a\n\t\\\0\x41' /= 'a'//achar(10)//achar(9)//achar(92)//achar(0)//'A') error stop 1
if (len('\a\b\f\r\v') /= 5 .or. len('\q') /= 2) error stop 2
if (4_'\u20ac\U0001F600' /= char(8364, 4)//char(128512, 4)) error stop 3
write (s, 1)
1 format('a\tb')
if (s /= 'a'//achar(9)//'b') error stop 4
end
