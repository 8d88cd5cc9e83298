program p
  outer: do
  end do ! error: must repeat the construct name 'outer'
end program
