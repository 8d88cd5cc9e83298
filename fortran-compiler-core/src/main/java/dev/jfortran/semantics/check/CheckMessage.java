package dev.jfortran.semantics.check;

import dev.jfortran.diagnostics.Message;

/** The diagnostics about complete declarations. */
enum CheckMessage implements Message {
    POLYMORPHIC_OBJECT("'%s' is declared with CLASS, so it must be allocatable, a pointer or a dummy argument"),
    CLASS_NOT_EXTENSIBLE("'%s' is declared with CLASS, but its type has SEQUENCE or BIND(C)"),
    ABSTRACT_OBJECT("'%s' cannot have an abstract type: declare it with CLASS"),
    ASSUMED_TYPE("'%s' is declared with TYPE(*), so it must be a dummy argument that is not allocatable or a pointer"),
    DEFERRED_LENGTH("'%s' has a deferred length, so it must be allocatable or a pointer"),
    ASSUMED_LENGTH("'%s' has an assumed length, so it must be a dummy argument or a named constant"),
    NEEDS_CONSTANT_SIZE("the bounds and length of '%s' must be constant, because it is a component or is saved"),
    CONTIGUOUS_OBJECT("'%s' is CONTIGUOUS, so it must be an array pointer or have an assumed shape or rank"),
    VALUE_SIZE("'%s' has the VALUE attribute, so it cannot have an assumed size"),
    BIND_OUTSIDE_MODULE("variable '%s' can have the BIND attribute only in a module"),
    LOCAL_IN_SPECIFICATION("the declaration of '%s' uses the value of '%s', which may have none on entry"),
    IMPURE_IN_SPECIFICATION("the declaration of '%s' refers to '%s', which is not a pure function"),
    PURE_FUNCTION_DUMMY("dummy argument '%s' of a pure function must have INTENT(IN) or VALUE"),
    PURE_SUBROUTINE_DUMMY("dummy argument '%s' of a pure subroutine must have an INTENT or VALUE"),
    SAVED_IN_PURE("'%s' is saved or has an initial value, which is not allowed in a pure procedure"),
    IMPURE_IN_PURE("'%s' must be pure, because it belongs to a pure procedure"),
    ELEMENTAL_ARGUMENT(
            "'%s' must be a scalar that is not allocatable, a pointer or a procedure, because its procedure is elemental"),
    DIFFERS_FROM_INTERFACE("'%s' does not match its interface: %s"),
    DIFFERS_FROM_OVERRIDDEN("binding '%s' does not match the one that it overrides: %s"),
    DEFERRED_IN_CONCRETE("type '%s' must be ABSTRACT, or override the deferred binding '%s'"),
    DEFERRED_OVERRIDES("deferred binding '%s' cannot override one that is not deferred"),
    ABSTRACT_BINDING("binding '%s' names an abstract interface, not a procedure"),
    PASSED_OBJECT_LENGTH("the passed-object dummy argument '%s' of '%s' must assume every LEN parameter"),
    PASSED_OBJECT(
            "the passed-object dummy argument '%s' of '%s' must be a scalar %s that is not allocatable or a pointer"),
    BINDINGS_NOT_ALLOWED("type '%s' has SEQUENCE or BIND(C), and cannot have type-bound procedures"),
    NOT_INTEROPERABLE("component '%s' of a BIND(C) type cannot be allocatable or a pointer"),
    BAD_FINALIZER(
            "final subroutine '%s' must have one dummy argument, of type(%s), that is not allocatable, a pointer, optional or INTENT(OUT)"),
    MIXED_GENERIC("generic '%s' has both functions and subroutines"),
    AMBIGUOUS_GENERIC("'%s' and '%s' of generic '%s' cannot be told apart by their arguments"),
    BAD_OPERATOR("'%s' must be a function with one or two arguments to define %s"),
    BAD_ASSIGNMENT("'%s' must be a subroutine with two arguments to define assignment"),
    NEEDS_EXPLICIT_INTERFACE("'%s' needs an explicit interface, because of its argument or result '%s'"),
    WRONG_KIND_OF_PROCEDURE("'%s' is referenced as a %s, but is not one"),
    ARGUMENT_COUNT("'%s' has %d dummy arguments, but is given %d"),
    ARGUMENT_TYPE("dummy argument '%s' of '%s' is %s, but is given %s"),
    RESULT_TYPE("function '%s' returns %s, but is taken here to return %s"),
    DEFINED_HERE("'%s' is defined here"),
    NOT_FOR_C(
            "'%s' cannot be passed to or from C, because it is polymorphic, or is a result that is not a plain scalar"),
    ELEMENTAL_BIND("'%s' cannot be both ELEMENTAL and BIND(C)"),
    ENTRY_RESULT(
            "the result of entry '%s' must be like that of its function, or both must be plain scalars that are not characters"),
    DUPLICATE_BINDING_LABEL("'%s' has the binding label '%s', which is already that of '%s'");

    private final String format;

    CheckMessage(String format) {
        this.format = format;
    }

    @Override
    public String format() {
        return format;
    }
}
