module checks
  implicit none
contains
  subroutine check(condition)
    logical, intent(in) :: condition
    if (.not. condition) error stop "check failed"
  end subroutine check
end module checks
