program hexadecimal_reals
  implicit none
  character(40) :: text
  real(8) :: x
  write (text, '(ex0.0,1x,ex0.1,1x,ex14.3e2)') 1.375, -15.625, 2.375d0
  if (text /= '0X1.6P+0 -0X1.FP+3    0X1.300P+01') error stop 1
  write (text, '(ex0.0)') 0.1d0
  read (text, '(ex40.0)') x
  if (x /= 0.1d0) error stop 2
end program
