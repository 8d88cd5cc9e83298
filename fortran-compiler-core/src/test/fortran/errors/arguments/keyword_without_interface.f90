program p
  call s(n=1) ! error: needs an explicit interface
end program
