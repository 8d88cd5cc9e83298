module for_integers
  implicit none
  interface describe
    module procedure describe_integer
  end interface
contains
  integer function describe_integer(x)
    integer, intent(in) :: x
    describe_integer = 1
  end function
end module

module for_reals
  implicit none
  interface describe
    module procedure describe_real
  end interface
contains
  integer function describe_real(x)
    real, intent(in) :: x
    describe_real = 2
  end function
end module

module for_logicals
  implicit none
  interface describe
    module procedure describe_logical
  end interface
contains
  integer function describe_logical(x)
    logical, intent(in) :: x
    describe_logical = 3
  end function
end module

program generics_merge_across_scopes
  use for_integers
  use for_reals
  implicit none
  if (describe(1) /= 1 .or. describe(1.0) /= 2) error stop 1
  call inner
contains
  subroutine inner
    use for_logicals
    if (describe(.true.) /= 3 .or. describe(1.0) /= 2) error stop 2
  end subroutine
end program
