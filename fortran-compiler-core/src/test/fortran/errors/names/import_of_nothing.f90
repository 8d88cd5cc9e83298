module m
  interface
    subroutine s
      import :: t ! error: cannot be imported
    end subroutine
  end interface
end module
