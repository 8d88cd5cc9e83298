program p
  integer, pointer :: q = 1 ! error: must be initialized with '=>'
end program
