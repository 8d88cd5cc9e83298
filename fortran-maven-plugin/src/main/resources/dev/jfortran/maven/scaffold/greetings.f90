module greetings
  implicit none
  private
  public :: greeting

contains

  pure function greeting(name) result(text)
    character(len=*), intent(in) :: name
    character(len=:), allocatable :: text

    text = "Hello, " // name // "!"
  end function greeting

end module greetings
