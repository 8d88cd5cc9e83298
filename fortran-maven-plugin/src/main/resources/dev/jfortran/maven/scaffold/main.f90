program main
  use greetings, only: greeting
  implicit none

  print "(a)", greeting("world")
end program main
