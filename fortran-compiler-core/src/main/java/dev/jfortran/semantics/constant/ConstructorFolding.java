package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of one array or structure constructor. */
final class ConstructorFolding {
    private final Evaluator evaluator;
    private final List<Constant> elements = new ArrayList<>();
    /** What the items so far are like: this has their length, where the constructor does not state one. */
    private @Nullable DataType itemType;
    /** Elements and iterations that the source text does not spell out. */
    private long expansion;

    ConstructorFolding(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    @Nullable
    Value array(Expr.ArrayConstructor node) {
        DataType element = Shapes.element(node);
        if (node.length() != null) {
            Long length = evaluator.integer(node.length(), 0);
            if (length == null) {
                return null;
            }
            element = new DataType.CharacterType(DataTypes.kind(element), Math.max(0, length));
        }
        if (!append(evaluator, node.values(), element)) {
            return null;
        }
        if (itemType == null && element instanceof DataType.CharacterType character && character.length() < 0) {
            return null;
        }
        return Value.array(itemType == null ? element : itemType, List.of((long) elements.size()), elements);
    }

    private boolean append(Evaluator scope, List<Expr> items, DataType element) {
        for (Expr item : items) {
            if (!(item instanceof Expr.ImpliedDo loop
                    ? appendLoop(scope, loop, element)
                    : appendItem(scope, item, element))) {
                return false;
            }
        }
        return true;
    }

    private boolean appendItem(Evaluator scope, Expr item, DataType element) {
        Value given = scope.operand(item);
        if (given == null) {
            return false;
        }
        Value value = scope.fit(given, element);
        if (itemType != null && Shapes.length(itemType) != Shapes.length(value.element())) {
            throw new FoldException(
                    FoldMessage.LENGTHS_DIFFER, Shapes.length(itemType), Shapes.length(value.element()));
        }
        itemType = value.element();
        int size = evaluator.limits().checkSize(value.size());
        expand(Math.max(0, size - 1));
        for (int i = 0; i < size; i++) {
            elements.add(value.get(i));
        }
        return true;
    }

    private boolean appendLoop(Evaluator scope, Expr.ImpliedDo loop, DataType element) {
        Long start = scope.integer(loop.start(), 0);
        Long end = scope.integer(loop.end(), 0);
        Long step = scope.integer(loop.step(), 1);
        if (start == null || end == null || step == null) {
            return false;
        }
        if (step == 0) {
            throw new FoldException(FoldMessage.ZERO_STEP);
        }
        int count = evaluator.limits().checkSize(Shapes.tripCount(start, end, step));
        expand(Math.max(0, count - 1));
        for (int i = 0; i < count; i++) {
            if (!append(scope.withIndex(loop.variable(), start + i * step), loop.values(), element)) {
                return false;
            }
        }
        return true;
    }

    private void expand(int count) {
        expansion += count;
        evaluator.limits().checkSize(expansion);
    }

    static boolean isIndirect(Symbol.Variable component) {
        return component.traits().contains(VariableAttribute.POINTER)
                || component.traits().contains(VariableAttribute.ALLOCATABLE);
    }

    @Nullable
    Value structure(Expr.StructureConstructor node) {
        if (!node.lengthParameters().isEmpty()) {
            return null;
        }
        Symbol.TypeDefinition type =
                evaluator.symbols().typeDefinition(((DataType.DerivedType) node.type()).definition());
        if (type.parent() != null) {
            Value parent = evaluator.evaluate(node.values().get(0));
            if (parent == null) {
                return null;
            }
            elements.add(parent.constant());
        }
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            Constant value = component(component, node.values().get(elements.size()));
            if (value == null) {
                return null;
            }
            elements.add(value);
        }
        return new Value(node.type(), new Constant.StructureValue(elements));
    }

    private @Nullable Constant component(Symbol.Variable component, Expr source) {
        if (source instanceof Expr.Absent && component.initial() != null) {
            return component.initial();
        }
        if (source instanceof Expr.Absent || source instanceof Expr.NullPointer) {
            return isIndirect(component) ? new Constant.NullValue() : new Constant.UndefinedValue();
        }
        if (isIndirect(component)) {
            return component.traits().contains(VariableAttribute.POINTER) ? InitialTargets.of(evaluator, source) : null;
        }
        Value value = evaluator.operand(source);
        return value == null ? null : evaluator.fit(value, component.type()).constant();
    }
}
