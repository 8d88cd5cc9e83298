program list_output
  implicit none
  print *
  print *, 1_1, 2_2, -3, 4_8, 5_16, .true., 'joined', 'text', .false.
  print *, 0.0, 1.0, -0.1, 123456789.0, 1e9, 0.099
  print *, 1d0, -1d100, 1d-5
  print *, 1.0_10, 1e100_10, 1.0_16, 1e-100_16
  print *, (1.0, -2.0), (1d0, 1d-20)
  write (*, *, decimal='comma') 1.5, (1.0, 2.0)
  write (*, *, delim='quote') 'say "hi"', 'it''s'
  write (*, *, delim='apostrophe', sign='plus') 'it''s', 1, 1.0
end program
