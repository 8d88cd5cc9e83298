module m
  type node
    type(node) :: next ! error: cannot contain itself
  end type
end module
