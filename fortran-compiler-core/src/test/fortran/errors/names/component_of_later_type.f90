module m
  type outer
    type(inner) :: part ! error: 'inner' is used before its declaration
  end type
  type inner
  end type
end module
