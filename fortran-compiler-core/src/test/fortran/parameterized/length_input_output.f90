! A whole object with LEN parameters is transferred by its components.
program length_input_output
  implicit none
  type :: record(n)
    integer, len :: n
    integer :: id
    integer :: v(n)
    character(n) :: s
  end type
  type(record(2)) :: one, many(2)
  character(80) :: line
  namelist /group/ one

  one = record(2)(1, [2, 3], 'ab')
  write (line, '(3i2, a)') one
  if (line /= ' 1 2 3ab') error stop 1
  line = '1 2 3 cd 4 5 6 ef'
  read (line, *) many
  if (any(many(2)%v /= [5, 6]) .or. any(many%s /= ['cd', 'ef'])) error stop 2
  line = '&group one%v(2) = 9, one%s = "xy" /'
  read (line, nml=group)
  if (any(one%v /= [2, 9]) .or. one%s /= 'xy') error stop 3
end program
