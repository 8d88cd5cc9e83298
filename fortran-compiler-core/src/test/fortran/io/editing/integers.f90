program integers
  implicit none
  print '(*(i0,:,"|"))', 0, -1, huge(1_1), huge(1_2), huge(1), -huge(1_8) - 1, huge(1_16)
  print '(i5,"|",i5.3,"|",i5.0,"|",i2,"|",i2,"|")', 42, -7, 0, 100, -10
  print '(sp,i4,i4,ss,i4,sp,i4,s,i4)', 1, 0, 2, -3, 4
  print '(b8,"|",b8.8,"|",o0,"|",z0,"|",z4.4,"|",z1)', 5, 5_1, 64, -1, 255, 16
  print '(z8,1x,z16,1x,z0)', 1.0, -2.0d0, 'A'
  print '(l1,l3,g4.1,g0)', .true., .false._1, .true._8, .false.
  print '(g6.2,"|",g0)', 12, -12_8
end program
