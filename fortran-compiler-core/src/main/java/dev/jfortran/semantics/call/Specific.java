package dev.jfortran.semantics.call;

import dev.jfortran.asr.Binding;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A specific procedure with an explicit interface, as a reference names it.
 *
 * @param callee the procedure's designator
 * @param object the passed object of a call through {@code %}, which the argument list leaves out
 * @param passed the position of the dummy that takes that object
 */
public record Specific(
        Expr callee, Symbol.Procedure procedure, @Nullable Expr object, int passed) {
    public static Specific of(long range, Symbol.Procedure procedure) {
        return new Specific(new Expr.ProcedureRef(range, typeOf(procedure), procedure.self()), procedure, null, 0);
    }

    /**
     * The binding in a slot of an object's type, chosen at compile time if nothing can override it.
     *
     * @param listed whether the object is among the arguments already, as an operand is
     */
    public static Specific bound(SymbolSource symbols, long range, Expr object, int slot, boolean listed) {
        DataType.DerivedType type = (DataType.DerivedType) Shapes.element(object);
        Binding binding = symbols.typeDefinition(type.definition()).bindings().get(slot);
        Symbol.Procedure procedure = symbols.procedure(binding.procedure());
        Integer passed = binding.passed();
        Expr callee = binding.deferred() || (type.polymorphic() && !binding.nonOverridable())
                ? new Expr.BindingRef(range, typeOf(procedure), slot, passed, passed == null ? object : null)
                : new Expr.ProcedureRef(range, typeOf(procedure), procedure.self());
        return new Specific(callee, procedure, listed || passed == null ? null : object, passed == null ? 0 : passed);
    }

    /** The result is left out, since the declaration of one specific's result may refer to its own generic. */
    private static DataType typeOf(Symbol.Procedure procedure) {
        return new DataType.ProcedureType(procedure.self(), null);
    }

    String name() {
        return callee instanceof Expr.BindingRef ? procedure.self().sourceName() : Designators.nameOf(callee);
    }

    boolean isFunction() {
        return procedure.result() != null;
    }

    boolean isElemental() {
        return procedure.traits().contains(ProcedureAttribute.ELEMENTAL);
    }

    /** The callee, now with the type of its result. */
    Expr calleeReturning(@Nullable DataType result) {
        DataType type = new DataType.ProcedureType(procedure.self(), result);
        if (callee instanceof Expr.ProcedureRef name) {
            return name.withType(type);
        }
        return callee instanceof Expr.BindingRef binding ? binding.withType(type) : callee;
    }

    /** The arguments in the order of the dummies, with the passed object among them. */
    Correspondence associate(List<Actual> actuals) {
        List<String> dummies = new ArrayList<>();
        for (SymbolRef dummy : procedure.dummies()) {
            dummies.add(dummy.sourceName());
        }
        if (object == null || passed >= dummies.size()) {
            return Correspondence.of(name(), dummies, actuals);
        }
        dummies.remove(passed);
        Correspondence listed = Correspondence.of(name(), dummies, actuals);
        if (listed.mismatch() != null) {
            return listed;
        }
        List<Expr> arguments = new ArrayList<>(listed.arguments());
        arguments.add(passed, object);
        return new Correspondence(arguments, null);
    }
}
