program statement_functions_and_array_assignments
  integer :: table(3), offset
  character(2) :: head
  character(5) :: text
  shifted(i) = i + offset
  head(text) = text
  table(1) = 5
  offset = 10
  if (shifted(table(1)) /= 15.0) error stop 1
  if (head('hello') /= 'he') error stop 2
  call inner(2)
  if (table(2) /= 7) error stop 3
contains
  subroutine inner(i)
    table(i) = 7
  end subroutine
end program
