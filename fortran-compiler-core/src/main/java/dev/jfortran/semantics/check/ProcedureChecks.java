package dev.jfortran.semantics.check;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Intent;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.Symbols;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.diagnostics.Report;
import dev.jfortran.semantics.call.Characteristics;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.TypeRelations;
import dev.jfortran.semantics.scope.Scope;
import dev.jfortran.semantics.table.Variables;
import java.util.Objects;

/** The constraints on pure, elemental and separate module procedures (F2018 15.6.2.5, 15.7, 15.8). */
final class ProcedureChecks {
    private final Scope scope;
    private final Symbol.Procedure procedure;

    ProcedureChecks(Scope scope, Symbol.Procedure procedure) {
        this.scope = scope;
        this.procedure = procedure;
    }

    void check() {
        if (procedure.form() == ProcedureForm.INTRINSIC_WRAPPER) {
            return;
        }
        for (Symbol member : procedure.symbols()) {
            if (procedure.traits().contains(ProcedureAttribute.PURE)) {
                checkInPure(member);
            }
            if (member instanceof Symbol.Variable variable && !Variables.isInvalid(variable.type())) {
                checkArgument(variable);
            }
        }
        refuseIf(
                procedure.traits().contains(ProcedureAttribute.ELEMENTAL)
                        && procedure.traits().contains(ProcedureAttribute.BIND_C),
                procedure,
                CheckMessage.ELEMENTAL_BIND);
        if (procedure.entryOf() != null && procedure.result() != null) {
            checkEntryResult(
                    scope.symbols().variable(procedure.result()),
                    scope.symbols().procedure(procedure.entryOf()));
        }
        if (procedure.implementsInterface() != null) {
            Characteristics characteristics = new Characteristics(scope.symbols());
            Symbol.Procedure declared = scope.symbols().procedure(procedure.implementsInterface());
            String difference =
                    characteristics.mismatch(characteristics.typeOf(declared), characteristics.typeOf(procedure));
            difference = difference != null ? difference : Characteristics.renamedDummy(declared, procedure);
            String label = declared.bindingLabel();
            if (difference == null
                    && label != null
                    && procedure.bindingLabel() != null
                    && !label.equals(procedure.bindingLabel())) {
                difference = "its binding label must be '" + label + "'";
            }
            if (difference != null) {
                Report report = scope.diagnostics()
                        .error(
                                procedure.range(),
                                CheckMessage.DIFFERS_FROM_INTERFACE,
                                procedure.self().sourceName(),
                                difference);
                Context.pointAt(report, declared);
            }
        }
    }

    /** F2018 15.6.2.6. */
    private void checkEntryResult(Symbol.Variable result, Symbol.Procedure function) {
        Symbol.Variable model = scope.symbols().variable(Objects.requireNonNull(function.result()));
        boolean alike = new TypeRelations(scope.symbols()).sameType(result.type(), model.type())
                && result.arrayForm() == model.arrayForm()
                && DataTypes.extents(result.type()).equals(DataTypes.extents(model.type()))
                && Symbols.isPointerOrAllocatable(result) == Symbols.isPointerOrAllocatable(model);
        refuseIf(!alike && !(canShareStorage(result) && canShareStorage(model)), procedure, CheckMessage.ENTRY_RESULT);
    }

    private static boolean canShareStorage(Symbol.Variable result) {
        return isPlainScalar(result) && Category.of(result.type()) != Category.CHARACTER;
    }

    private static boolean isPlainScalar(Symbol.Variable variable) {
        return variable.arrayForm() == ArrayForm.SCALAR && !Symbols.isPointerOrAllocatable(variable);
    }

    /** C1583 to C1592. */
    private void checkInPure(Symbol member) {
        if (member instanceof Symbol.Procedure internal && internal.form() == ProcedureForm.INTERNAL) {
            refuseIf(!internal.traits().contains(ProcedureAttribute.PURE), member, CheckMessage.IMPURE_IN_PURE);
        }
        if (!(member instanceof Symbol.Variable variable) || Variables.isInvalid(variable.type())) {
            return;
        }
        refuseIf(variable.storage() == Storage.SAVED, member, CheckMessage.SAVED_IN_PURE);
        refuseIf(
                variable.traits().contains(VariableAttribute.VOLATILE) && variable.storage() != Storage.ASSOCIATED,
                member,
                CheckMessage.VOLATILE_IN_PURE);
        if (variable.storage() != Storage.DUMMY) {
            return;
        }
        refuseIf(
                variable.intent() == Intent.OUT
                        && DataTypes.isPolymorphic(variable.type())
                        && !variable.traits().contains(VariableAttribute.POINTER),
                member,
                CheckMessage.POLYMORPHIC_OUT_IN_PURE);
        if (variable.type() instanceof DataType.ProcedureType type) {
            refuseIf(
                    type.signature() == null
                            || !scope.symbols()
                                    .procedure(type.signature())
                                    .traits()
                                    .contains(ProcedureAttribute.PURE),
                    member,
                    CheckMessage.IMPURE_IN_PURE);
        } else if (!variable.traits().contains(VariableAttribute.POINTER)
                && !variable.traits().contains(VariableAttribute.VALUE)) {
            if (procedure.result() != null) {
                refuseIf(variable.intent() != Intent.IN, member, CheckMessage.PURE_FUNCTION_DUMMY);
            } else {
                refuseIf(variable.intent() == Intent.UNSPECIFIED, member, CheckMessage.PURE_SUBROUTINE_DUMMY);
            }
        }
    }

    /** C721, C1554 to C1557, C15100, C15101. */
    private void checkArgument(Symbol.Variable variable) {
        boolean isResult = variable.storage() == Storage.RESULT;
        if (procedure.traits().contains(ProcedureAttribute.ELEMENTAL)
                && (isResult || variable.storage() == Storage.DUMMY)) {
            refuseIf(
                    DataTypes.rank(variable.type()) != 0
                            || Symbols.isPointerOrAllocatable(variable)
                            || variable.type() instanceof DataType.ProcedureType,
                    variable,
                    CheckMessage.ELEMENTAL_ARGUMENT);
            refuseIf(
                    !isResult
                            && !procedure.traits().contains(ProcedureAttribute.PURE)
                            && variable.intent() == Intent.UNSPECIFIED
                            && !variable.traits().contains(VariableAttribute.VALUE),
                    variable,
                    CheckMessage.ELEMENTAL_INTENT);
        }
        if (procedure.traits().contains(ProcedureAttribute.BIND_C)) {
            boolean polymorphicDummy =
                    procedure.dummies().contains(variable.self()) && DataTypes.isPolymorphic(variable.type());
            refuseIf(
                    polymorphicDummy || (variable.self().equals(procedure.result()) && !isPlainScalar(variable)),
                    variable,
                    CheckMessage.NOT_FOR_C);
            if (procedure.dummies().contains(variable.self())) {
                new ObjectChecks(scope, variable).checkInteroperableType();
                refuseIf(
                        variable.traits().contains(VariableAttribute.VALUE)
                                && (variable.traits().contains(VariableAttribute.OPTIONAL)
                                        || variable.lengthForm() == LengthForm.ASSUMED),
                        variable,
                        CheckMessage.VALUE_NOT_FOR_C);
            }
        }
        boolean contained = procedure.form() == ProcedureForm.IN_MODULE || procedure.form() == ProcedureForm.INTERNAL;
        refuseIf(
                isResult && contained && variable.lengthForm() == LengthForm.ASSUMED,
                variable,
                CheckMessage.ASSUMED_LENGTH);
    }

    private void refuseIf(boolean broken, Symbol symbol, CheckMessage message) {
        if (broken) {
            scope.diagnostics().error(symbol.range(), message, symbol.self().sourceName());
        }
    }
}
