program p
  associate (y => x + 1)
    y = 2 ! error: cannot be changed
  end associate
end program
