package dev.jfortran.codegen.call;

import dev.jfortran.asr.Intent;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.codegen.data.Borrowing;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.data.Parts;
import dev.jfortran.codegen.data.SizedComponents;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.entity.ArrayValue;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import org.jspecify.annotations.Nullable;

/**
 * A lowered actual argument.
 *
 * @param entity null if it is left out, or is NULL()
 * @param present if it is itself an optional dummy, whether it is present
 * @param definable whether it is a variable that the procedure may change
 */
public record Actual(@Nullable Entity entity, @Nullable Value present, boolean definable, boolean isNullPointer) {
    public static Actual variable(Entity entity) {
        return new Actual(entity, null, true, false);
    }

    public static Actual value(Entity entity) {
        return new Actual(entity, null, false, false);
    }

    public static Actual lower(Context c, ExprOp argument) {
        if (argument instanceof ExprOp.Absent || argument instanceof ExprOp.NullPointer) {
            boolean isNull = argument instanceof ExprOp.NullPointer;
            return new Actual(isNull ? c.lower(argument) : null, null, false, isNull);
        }
        Entity entity = Lifetimes.lasting(Borrowing.detached(c, argument, c.lower(argument)));
        return new Actual(entity, NamedVariables.presence(c, argument), isDefinable(c, argument, entity), false);
    }

    Actual with(Entity other, @Nullable Value isPresent) {
        return new Actual(other, isPresent, definable, false);
    }

    /** The data of a pointer or an allocatable, which for an optional dummy is absent if there is none. */
    Actual data(Context c, Dummy dummy) {
        if (!(entity instanceof Indirect indirect)) {
            return this;
        }
        // An absent pointer or allocatable dummy reads as one with no data.
        Value hasData = dummy.is(VariableAttribute.OPTIONAL) ? Indirects.hasData(c, indirect) : null;
        return with(Lifetimes.lasting(Indirects.data(c, indirect)), hasData);
    }

    private static boolean isDefinable(Context c, ExprOp argument, Entity entity) {
        if (entity instanceof ArrayValue && !SizedComponents.isScattered(c, argument)) {
            return false;
        }
        return entity instanceof Indirect indirect ? !indirect.expiring() : isVariable(c, argument);
    }

    /** What is not definable may lie in read-only memory. */
    private static boolean isVariable(Context c, ExprOp designator) {
        if (designator instanceof ExprOp.Var named) {
            Symbol.Variable variable = c.symbols().variable(named.variable());
            return variable.traits().contains(VariableAttribute.POINTER)
                    || (variable.storage() != Storage.PARAMETER && variable.intent() != Intent.IN);
        } else if (designator instanceof ExprOp.ComponentRef part
                && c.symbols().variable(part.component()).traits().contains(VariableAttribute.POINTER)) {
            return true;
        }
        ExprOp whole = Parts.whole(designator);
        return whole != null && isVariable(c, whole);
    }
}
