module shapes
  implicit none
  interface
    module function area(side) result(square)
      integer, intent(in) :: side
      integer :: square
    end function area

    module function perimeter(side) result(length)
      integer, intent(in) :: side
      integer :: length
    end function perimeter
  end interface
end module shapes
