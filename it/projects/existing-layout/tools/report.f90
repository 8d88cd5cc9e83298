program report
  use, intrinsic :: iso_c_binding, only: c_int
  use version, only: major
  implicit none
  interface
    integer(c_int) function scaled(n) bind(c)
      import :: c_int
      integer(c_int), value :: n
    end function scaled
  end interface
  integer, external :: shift
  character(len=20) :: label

  call get_command_argument(2, label)
  print "(a, 1x, i0)", trim(label), shift(scaled(major))
end program report
