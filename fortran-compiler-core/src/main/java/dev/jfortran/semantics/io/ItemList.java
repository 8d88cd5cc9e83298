package dev.jfortran.semantics.io;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.DefinedTransfer;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.IoStatement;
import dev.jfortran.asr.LoopControl;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.Symbolic;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.expression.DefinedIo;
import dev.jfortran.semantics.query.Members;
import dev.jfortran.syntax.ast.Expression;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The items of a data transfer, and the defined input/output procedures that they need (F2018 12.6.3). */
final class ItemList {
    private final ScopingUnit scope;
    private final ControlList controls;
    private final IoStatements.LoopHeads loops;
    private final boolean isInput;
    private final Map<SymbolRef, DefinedTransfer> definedTransfers = new LinkedHashMap<>();

    ItemList(ScopingUnit scope, ControlList controls, IoStatements.LoopHeads loops) {
        this.scope = scope;
        this.controls = controls;
        this.loops = loops;
        this.isInput = controls.statement() == IoStatement.READ;
    }

    List<DefinedTransfer> definedTransfers() {
        return List.copyOf(definedTransfers.values());
    }

    List<Expr> analyse(List<Expression> written) {
        List<Expr> items = new ArrayList<>(written.size());
        for (Expression item : written) {
            if (item instanceof Expression.ImpliedDo loop) {
                items.add(impliedDo(loop));
            } else {
                Expr value = isInput
                        ? scope.expressions().definable(item)
                        : scope.expressions().value(item);
                items.add(checked(scope.expressions().requireShape(value)));
            }
        }
        return items;
    }

    List<Expr> objectsOf(Symbol.Namelist group, long range) {
        List<Expr> objects = new ArrayList<>();
        for (SymbolRef member : group.members()) {
            Expr object = new Expr.Var(range, scope.symbols().variable(member).type(), member);
            if (isInput && !scope.expressions().designators().isDefinable(object)) {
                scope.diagnostics()
                        .error(range, IoMessage.BAD_ITEM, "the INTENT(IN) argument '" + member.sourceName() + "'");
            } else if (isInput) {
                scope.checkDefinable(object);
            }
            objects.add(checked(object));
        }
        return objects;
    }

    private Expr impliedDo(Expression.ImpliedDo loop) {
        LoopControl head = loops.analyse(loop.control());
        if (head == null) {
            return Context.invalid(loop.range());
        }
        scope.definability().enterLoop(head.variable());
        List<Expr> items = analyse(loop.items());
        scope.definability().leaveLoop();
        return new Expr.ImpliedDo(
                loop.range(), new DataType.NoType(), head.variable(), head.start(), head.end(), head.step(), items);
    }

    private Expr checked(Expr item) {
        String objection = objectionTo(item);
        if (objection != null) {
            scope.diagnostics().error(item.range(), IoMessage.BAD_ITEM, objection);
        } else {
            checkType(DataTypes.element(item.type()), item.range());
        }
        return item;
    }

    private static @Nullable String objectionTo(Expr item) {
        DataType element = DataTypes.element(item.type());
        if (element instanceof DataType.ProcedureType) {
            return "a procedure";
        } else if (element instanceof DataType.BozType) {
            return "a BOZ constant";
        }
        return element instanceof DataType.UnlimitedType || element instanceof DataType.AssumedType
                ? "an object with no declared type"
                : null;
    }

    private void checkType(DataType type, long range) {
        if (Symbolic.is(type) && (isInput || !controls.isFormatted() || controls.namelist() != null)) {
            scope.diagnostics().error(range, IoMessage.SYMBOLIC_ITEM);
        }
        if (!(type instanceof DataType.DerivedType derived) || findDefinedTransfer(derived)) {
            return;
        }
        if (derived.polymorphic()) {
            scope.diagnostics().error(range, IoMessage.NEEDS_DEFINED_IO, "that is polymorphic");
            return;
        }
        for (Symbol.Variable component : new Members(scope.symbols()).components(derived.definition())) {
            String trait = obstacleIn(component);
            if (trait != null) {
                scope.diagnostics()
                        .error(
                                range,
                                IoMessage.NEEDS_DEFINED_IO,
                                "with the " + trait + " component '"
                                        + component.self().sourceName() + "'");
                return;
            }
            checkType(DataTypes.element(component.type()), range);
        }
    }

    /** As in gfortran, the address in a C_PTR or C_FUNPTR may be shown, though its component is private. */
    private @Nullable String obstacleIn(Symbol.Variable component) {
        if (component.traits().contains(VariableAttribute.POINTER)) {
            return "pointer";
        } else if (component.traits().contains(VariableAttribute.ALLOCATABLE)) {
            return "allocatable";
        }
        boolean isHidden =
                component.traits().contains(VariableAttribute.PRIVATE) && !scope.seesPrivatePartsOf(component.self());
        return isHidden && !component.self().intrinsicModuleName().equals("iso_c_binding") ? "private" : null;
    }

    private boolean findDefinedTransfer(DataType.DerivedType type) {
        String generic = (isInput ? "read" : "write") + (controls.isFormatted() ? "(formatted)" : "(unformatted)");
        DefinedIo found = controls.isTransfer() ? scope.expressions().definedIo(type, generic) : null;
        if (found != null) {
            definedTransfers.put(
                    type.definition(), new DefinedTransfer(type.definition(), found.procedure(), found.slot()));
        }
        return found != null;
    }
}
