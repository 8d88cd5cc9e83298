module solvers
contains
  subroutine solve
  end subroutine
end module
