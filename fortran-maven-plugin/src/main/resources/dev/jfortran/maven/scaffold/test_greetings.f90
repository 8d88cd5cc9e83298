! A test is a program. It fails by ERROR STOP.
program test_greetings
  use greetings, only: greeting
  implicit none

  if (greeting("Ada") /= "Hello, Ada!") error stop "the greeting should hold the name"
end program test_greetings
