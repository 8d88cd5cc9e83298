package dev.jfortran.codegen.call;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.SymbolOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.RefType;
import java.util.List;

/** One call that is not elemental, or the call for one element. */
public final class Call {
    private final Context c;
    private final Builder b;
    private final Callee callee;
    private final Convention convention;
    private final Arguments arguments;

    Call(Context c, Callee callee, Convention convention, List<Actual> actuals) {
        this.c = c;
        this.b = c.builder();
        this.callee = callee;
        this.convention = convention;
        this.arguments = new Arguments(c, convention.signature(), callee.is(ProcedureAttribute.BIND_C));
        for (int i = 0; i < actuals.size(); i++) {
            arguments.pass(convention.parameters().get(i), actuals.get(i));
        }
        if (callee.frame() != null) {
            arguments.set(convention.signature().type().inputs().size() - 1, callee.frame());
        }
    }

    /** Calls a subroutine, and gives the number of its alternate return if it has any. */
    List<Value> subroutine() {
        List<Value> results = callee.call(b, convention.signature(), arguments.values());
        arguments.finish();
        return results;
    }

    /** Calls a function. Its result lasts until the innermost cleanup scope ends. */
    Entity function() {
        Entity entity = unownedResult();
        Lifetimes.destroyLater(c, entity);
        return entity instanceof Place place ? new Place(place.element(), place.address(), true) : entity;
    }

    /** Calls a function, and leaves it to the caller to destroy the result. */
    Entity unownedResult() {
        Parameter result = requireNonNull(convention.result());
        Dummy dummy = result.dummy();
        if (result.passing() == Passing.VALUE) {
            return Scalar.of(
                    dummy.type(),
                    Scalars.fromStorage(c, dummy.type(), subroutine().get(0)));
        } else if (result.passing() == Passing.PIECES) {
            return ArrayEntities.at(c, c.fixedElement(dummy.type()), StructurePieces.store(c, subroutine()), List.of());
        }
        Shapes shape = resultShape();
        Entity entity;
        if (result.passing() == Passing.INDIRECT) {
            Value storage = Indirects.allocate(c, result.types().get(0), "");
            boolean pointer = dummy.is(VariableAttribute.POINTER);
            entity = new Indirect(shape.element(), dummy.rank(), storage, "result", pointer, !pointer, !pointer);
            arguments.set(0, storage);
        } else {
            entity = Temporaries.shaped(c, shape.element(), shape.extents());
            arguments.set(0, ArrayEntities.address(c, entity));
        }
        if (result.hasLength()) {
            arguments.set(result.lengthPosition(), shape.element().characters());
        }
        subroutine();
        return entity;
    }

    /** The shape and the length of the result, from its specification expressions and this call's arguments. */
    Shapes resultShape() {
        Dummy dummy = requireNonNull(convention.result()).dummy();
        Element fixed = c.fixedElement(dummy.type());
        boolean knownLength = !dummy.isCharacter()
                || fixed.length() != null
                || (dummy.isIndirect() && dummy.length() == LengthForm.DEFERRED);
        if (knownLength && (dummy.isIndirect() || DataTypes.constantSize(dummy.type()) >= 0)) {
            return new Shapes(
                    fixed,
                    List.of(),
                    dummy.isIndirect() ? List.of() : Shapes.constants(c, DataTypes.extents(dummy.type())));
        }
        Symbol.Procedure signature = callee.signature();
        SymbolRef result = signature == null ? null : signature.result();
        if (signature == null || result == null || c.symbols().variable(result).lengthForm() == LengthForm.ASSUMED) {
            if (callee.length() == null) {
                throw c.unsupported("a call to a character function whose length is not known here");
            }
            return new Shapes(Element.character(dummy.type(), callee.length()), List.of(), List.of());
        }
        return evaluate(result, signature.dummies());
    }

    /** The specification may inquire about the procedure's local variables, which need a shape but no storage. */
    private Shapes evaluate(SymbolRef result, List<SymbolRef> dummies) {
        List<Value> values = arguments.values();
        List<SymbolRef> named = Specifications.namedBy(c.module(), result);
        return c.variables().shadowing(named, () -> {
            for (SymbolRef ref : named) {
                int position = dummies.indexOf(ref);
                if (position < 0) {
                    c.variables().bind(ref, shapeOf(ref).at(c, b.zero(RefType.BYTES)));
                } else {
                    Parameter parameter = convention.parameters().get(position);
                    c.variables()
                            .bind(
                                    ref,
                                    Dummies.bind(
                                            c, c.symbols().variable(ref), parameter, parameter.select(values), true));
                }
            }
            return shapeOf(result);
        });
    }

    private Shapes shapeOf(SymbolRef variable) {
        return Shapes.evaluate(c, (SymbolOp.Variable) c.module().declaration(variable));
    }
}
