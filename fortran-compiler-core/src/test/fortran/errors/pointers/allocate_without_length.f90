program p
  character(:), allocatable :: s
  allocate (s) ! error: needs a type, SOURCE= or MOLD=
end program
