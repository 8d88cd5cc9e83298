program p
  implicit real (a-h)
  implicit integer (h) ! error: already has an implicit type
end program
