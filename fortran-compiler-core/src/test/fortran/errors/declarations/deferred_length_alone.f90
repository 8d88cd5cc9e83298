program p
  character(:) :: s ! error: has a deferred length
end program
