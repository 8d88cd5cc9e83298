program p
  integer, pointer :: n
  allocate (n, stat=n) ! error: cannot be part of 'n'
end program
