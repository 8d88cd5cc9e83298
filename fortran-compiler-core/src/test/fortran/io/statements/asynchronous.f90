program asynchronous_transfer
  implicit none
  integer, asynchronous :: values(3)
  integer :: id
  logical :: pending = .false.
  open (10, status='scratch', form='unformatted', asynchronous='yes')
  values = [1, 2, 3]
  write (10, asynchronous='yes', id=id) values
  wait (10, id=id)
  values = 0
  flush (10)
  rewind (10)
  read (10, asynchronous='yes', id=id) values
  wait (10, id=id)
  inquire (10, pending=pending)
  if (pending .or. any(values /= [1, 2, 3])) error stop 1
end program
