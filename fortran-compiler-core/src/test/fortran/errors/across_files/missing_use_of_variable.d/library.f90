module settings
  integer :: verbosity
end module
