program p
  do
    cycle outer ! error: named 'outer'
  end do
end program
