! Symbolic expressions, which SymEngine holds and computes.
module symbolic
  implicit none

  ! Only a name: the compiler gives entities that are declared with it a type of their own.
  type :: symbolic_expr
  end type

  intrinsic :: diff, expand, subs, sym_pi, symbol, to_string
end module
