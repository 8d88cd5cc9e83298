module first
  integer :: shared, only_first
  integer, private :: secret
  integer, protected :: guarded
end module

module second
  integer :: shared
end module

subroutine missing
  use no_such_module ! error: cannot find module 'no_such_module'
  implicit none
  might_come_from_it = 1
end subroutine

subroutine not_public
  use first, only: secret ! error: module 'first' has no public name 'secret'
end subroutine

subroutine clashes
  use first
  use second
  real :: only_first ! error: 'only_first' comes from module 'first'
  shared = 1 ! error: 'shared' is ambiguous
  guarded = 1 ! error: 'guarded' is PROTECTED
end subroutine
