package dev.jfortran.semantics.check;

import dev.jfortran.asr.Binding;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.GenericBinding;
import dev.jfortran.asr.Intent;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.Symbols;
import dev.jfortran.asr.TypeAttribute;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.diagnostics.Report;
import dev.jfortran.semantics.call.Characteristics;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.TypeRelations;
import dev.jfortran.semantics.scope.Scope;
import dev.jfortran.semantics.table.Variables;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The constraints on a derived type and its bindings (F2018 7.5.4 to 7.5.7). */
final class TypeChecks {
    private final Scope scope;
    private final SymbolSource symbols;
    private final Symbol.TypeDefinition type;
    private final String name;
    private final boolean extensible;

    TypeChecks(Scope scope, Symbol.TypeDefinition type) {
        this.scope = scope;
        this.symbols = scope.symbols();
        this.type = type;
        this.name = type.self().sourceName();
        this.extensible = !type.traits().contains(TypeAttribute.SEQUENCE)
                && !type.traits().contains(TypeAttribute.BIND_C);
    }

    void check() {
        DataLayout.ownComponents(type).forEach(this::checkComponent);
        if (!extensible && type.traits().contains(TypeAttribute.ABSTRACT)) {
            scope.diagnostics().error(type.range(), CheckMessage.ABSTRACT_NOT_EXTENSIBLE, name);
        }
        if (!extensible && !type.bindings().isEmpty()) {
            scope.diagnostics().error(type.range(), CheckMessage.BINDINGS_NOT_ALLOWED, name);
            return;
        }
        List<Binding> inherited = type.parent() == null
                ? List.of()
                : symbols.typeDefinition(type.parent()).bindings();
        for (int slot = 0; slot < type.bindings().size(); slot++) {
            Binding binding = type.bindings().get(slot);
            Binding overridden = slot < inherited.size() ? inherited.get(slot) : null;
            if (binding.deferred() && !type.traits().contains(TypeAttribute.ABSTRACT)) {
                scope.diagnostics().error(type.range(), CheckMessage.DEFERRED_IN_CONCRETE, name, binding.name());
            }
            if (!binding.equals(overridden)) {
                checkBinding(binding, overridden);
            }
        }
        type.finalizers().forEach(this::checkFinalizer);
        for (GenericBinding generic : type.generics()) {
            new GenericChecks(symbols, scope.diagnostics()).check(type, generic);
        }
    }

    private void checkComponent(Symbol.Variable component) {
        ObjectChecks checks = new ObjectChecks(scope, component);
        checks.check();
        if (type.traits().contains(TypeAttribute.BIND_C) && !Symbols.isPointerOrAllocatable(component)) {
            checks.checkInteroperableType();
        } else if (type.traits().contains(TypeAttribute.SEQUENCE)
                && DataTypes.element(component.type()) instanceof DataType.DerivedType derived
                && !component.traits().contains(VariableAttribute.POINTER)
                && TypeRelations.isExtensible(symbols.typeDefinition(derived.definition()))) {
            scope.diagnostics()
                    .error(
                            component.range(),
                            CheckMessage.NOT_SEQUENCE,
                            component.self().name());
        }
        if (type.traits().contains(TypeAttribute.BIND_C) && Symbols.isPointerOrAllocatable(component)) {
            scope.diagnostics()
                    .error(
                            component.range(),
                            CheckMessage.NOT_INTEROPERABLE,
                            component.self().name());
        }
        if (component.passedObject() != null
                && component.type() instanceof DataType.ProcedureType pointer
                && pointer.signature() != null) {
            for (SymbolRef dummy : symbols.procedure(pointer.signature()).dummies()) {
                if (dummy.sourceName().equals(component.passedObject())) {
                    checkPassedObject(dummy, component.self().name(), component.range());
                }
            }
        }
    }

    private void checkBinding(Binding binding, @Nullable Binding overridden) {
        Symbol.Procedure procedure = symbols.procedure(binding.procedure());
        if (!binding.deferred() && procedure.form() == ProcedureForm.ABSTRACT_INTERFACE) {
            scope.diagnostics().error(type.range(), CheckMessage.ABSTRACT_BINDING, binding.name());
        }
        if (binding.passed() != null) {
            checkPassedObject(procedure.dummies().get(binding.passed()), binding.name(), rangeOf(procedure));
        }
        if (overridden == null) {
            return;
        }
        if (binding.deferred() && !overridden.deferred()) {
            scope.diagnostics().error(type.range(), CheckMessage.DEFERRED_OVERRIDES, binding.name());
        }
        String difference = overridingDifference(binding, procedure, overridden);
        if (difference != null) {
            Symbol.Procedure model = symbols.procedure(overridden.procedure());
            Report report = scope.diagnostics()
                    .error(rangeOf(procedure), CheckMessage.DIFFERS_FROM_OVERRIDDEN, binding.name(), difference);
            Context.pointAt(report, model);
        }
    }

    /** F2018 7.5.7.3. */
    private @Nullable String overridingDifference(Binding binding, Symbol.Procedure procedure, Binding overridden) {
        Symbol.Procedure model = symbols.procedure(overridden.procedure());
        if (!Objects.equals(binding.passed(), overridden.passed())) {
            return "they do not pass the object to the same argument";

        } else if (model.traits().contains(ProcedureAttribute.ELEMENTAL)
                != procedure.traits().contains(ProcedureAttribute.ELEMENTAL)) {
            return "only one of them is elemental";
        } else if (binding.isPrivate() && !overridden.isPrivate()) {
            return "it must be public";
        }
        Characteristics characteristics = new Characteristics(symbols);
        String difference = characteristics.mismatch(
                characteristics.typeOf(model), characteristics.typeOf(procedure), binding.passed());
        return difference != null ? difference : Characteristics.renamedDummy(model, procedure);
    }

    /** C760. With KIND parameters, a procedure can suit only one instance of the type. */
    private void checkPassedObject(SymbolRef ref, String binding, long range) {
        Symbol.Variable dummy = symbols.variable(ref);
        if (!dummy.lengthParameters().stream().allMatch(Expr.Absent.class::isInstance)) {
            scope.diagnostics().error(range, CheckMessage.PASSED_OBJECT_LENGTH, ref.sourceName(), binding);
        } else if (!Variables.isInvalid(dummy.type())
                && (!isOfThisType(dummy.type(), extensible) || Symbols.isPointerOrAllocatable(dummy))) {
            String expected = DataTypes.describe(new DataType.DerivedType(type.self(), extensible));
            scope.diagnostics().error(range, CheckMessage.PASSED_OBJECT, ref.sourceName(), binding, expected);
        }
    }

    /** C786. */
    private void checkFinalizer(SymbolRef ref) {
        Symbol.Procedure procedure = symbols.procedure(ref);
        Symbol.Variable dummy = procedure.dummies().size() == 1
                ? symbols.variable(procedure.dummies().get(0))
                : null;
        if (dummy != null && Variables.isInvalid(dummy.type())) {
            return;
        }
        if (dummy == null
                || procedure.result() != null
                || !isOfThisType(DataTypes.element(dummy.type()), false)
                || Symbols.isPointerOrAllocatable(dummy)
                || dummy.traits().contains(VariableAttribute.OPTIONAL)
                || dummy.intent() == Intent.OUT) {
            scope.diagnostics().error(rangeOf(procedure), CheckMessage.BAD_FINALIZER, ref.sourceName(), name);
        }
    }

    private boolean isOfThisType(DataType declared, boolean polymorphic) {
        if (!(declared instanceof DataType.DerivedType derived) || derived.polymorphic() != polymorphic) {
            return false;
        }
        return derived.definition().equals(type.self())
                || (type.instanceOf() != null
                        && type.instanceOf()
                                .equals(symbols.typeDefinition(derived.definition())
                                        .instanceOf()));
    }

    private long rangeOf(Symbol.Procedure procedure) {
        return procedure.self().root().equals(type.self().root()) ? procedure.range() : type.range();
    }
}
