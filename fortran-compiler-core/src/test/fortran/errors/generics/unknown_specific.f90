module m
  interface g
    module procedure absent ! error: 'absent' is not a procedure
  end interface
end module
