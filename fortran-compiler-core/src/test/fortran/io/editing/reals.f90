program reals
  implicit none
  real(8), parameter :: values(*) = [0d0, 0.5d0, -1234.5678d0, 9.9996d0, 1d-7, 6.02d23, 1d-300]
  integer :: i
  do i = 1, size(values)
    print '(f10.3,"|",f0.2,"|",e12.4,"|",d11.3,"|",es12.3e3,"|",en13.2,"|",g12.4,"|")', spread(values(i), 1, 7)
  end do
  print '(f3.2,"|",f4.2,"|",f3.2,"|",f2.0,"|",f4.1)', 0.25, 0.25, -0.25, 0.4, -0.01
  print '(2p,f8.2,e12.3,-1p,f8.2,e12.3,1p,g12.3,g12.3)', 1.5, 1.5, 1.5, 1.5, 1.5, 1500.0
  print '(dc,f6.2,es10.2,dp,f6.2)', 1.5, 1.5, 1.5
  print '(e9.2e1,e9.2e1)', 1e8, 1e10
  print '(2f6.1)', (1.0, -2.0)
  print '(*(g0,:,"|"))', 1.0, 1e10, 0.1d0, 1d-5, 1.0_10, 0.1_16
  print '(es30.20,/,es45.35)', 1.0_10 / 3, 1.0_16 / 3
  print '(f0.60)', 0.1d0
  print '(f0.1)', 1d60
  print '(es12.4)', tiny(1d0) * epsilon(1d0), huge(1d0)
end program
