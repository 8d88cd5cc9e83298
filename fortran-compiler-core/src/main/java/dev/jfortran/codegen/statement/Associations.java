package dev.jfortran.codegen.statement;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.GuardKind;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.data.Borrowing;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.Parts;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.data.SizedComponents;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.emit.TypeRecords;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.ArrayValue;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.AssociationOp;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.RankCaseOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.TypeGuardOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Lowers the constructs that give names to things: BLOCK, ASSOCIATE, SELECT TYPE and SELECT RANK. */
public final class Associations {
    private Associations() {}

    public static void lower(Context c, StmtOp.Block block) {
        Locals locals = new Locals(c);
        for (SymbolRef ref : block.locals()) {
            if (c.symbols().get(ref) instanceof Symbol.Variable variable) {
                locals.createIfLocal(variable, false);
            }
        }
        c.variables().withVolatile(block.volatiles(), () -> c.lower(block.body()));
    }

    public static void lower(Context c, StmtOp.Associate construct) {
        for (AssociationOp association : construct.associations()) {
            c.variables().bind(association.variable(), selector(c, association.selector()));
        }
        c.lower(construct.body());
    }

    /** A variable as it is, and anything else evaluated once and for all. */
    private static Entity selector(Context c, ExprOp expression) {
        if (SizedComponents.isScattered(c, expression)) {
            throw c.unsupported("a name for a component of an array whose size depends on a LEN parameter");
        }
        Entity entity = Borrowing.detached(c, expression, c.data(expression));
        return entity instanceof ArrayValue ? Lifetimes.deepCopy(c, entity) : Lifetimes.lasting(entity);
    }

    public static void lower(Context c, StmtOp.SelectType construct) {
        Entity selector = selector(c, construct.selector());
        Value dynamic = TypeRecords.of(c, selector.element());
        List<TypeGuardOp> guards = new ArrayList<>(construct.guards());
        guards.sort(Comparator.comparing(TypeGuardOp::kind).thenComparingInt(guard -> -depth(c, guardType(c, guard))));
        Alternatives alternatives = new Alternatives(c);
        for (TypeGuardOp guard : guards) {
            alternatives.add(matches(c, guard, dynamic), () -> {
                c.variables().bind(guard.variable(), narrowed(c, selector, guard));
                c.lower(guard.body());
            });
        }
        alternatives.finish(() -> {});
    }

    private static DataType guardType(Context c, TypeGuardOp guard) {
        return DataTypes.element(c.symbols().variable(guard.variable()).type());
    }

    private static int depth(Context c, DataType type) {
        SymbolRef parent = type instanceof DataType.DerivedType derived
                ? c.symbols().typeDefinition(derived.definition()).parent()
                : null;
        return parent == null ? 0 : 1 + depth(c, new DataType.DerivedType(parent, false));
    }

    private static Value matches(Context c, TypeGuardOp guard, Value dynamic) {
        return switch (guard.kind()) {
            case TYPE_IS -> c.builder().compare(Comparison.EQ, dynamic, TypeRecords.of(c, guardType(c, guard)));
            case CLASS_IS -> TypeRecords.extendsType(c, dynamic, TypeRecords.of(c, guardType(c, guard)));
            case CLASS_DEFAULT -> c.builder().bool(true);
        };
    }

    private static Entity narrowed(Context c, Entity selector, TypeGuardOp guard) {
        if (guard.kind() == GuardKind.CLASS_DEFAULT) {
            return selector;
        }
        Builder b = c.builder();
        DataType type = guardType(c, guard);
        Element element;
        if (type instanceof DataType.CharacterType character) {
            element = Element.character(type, b.div(c.sizeOf(selector.element()), b.i64(character.kind())));
        } else if (guard.kind() == GuardKind.CLASS_IS) {
            element = new Element(
                    type,
                    null,
                    TypeRecords.of(c, selector.element()),
                    selector.element().size());
        } else {
            element = Element.of(type);
        }
        return selector instanceof ArrayPlace array && array.contiguous()
                ? Shapes.of(c, array).withElement(element).at(c, ArrayEntities.address(c, array))
                : Parts.as(c, selector, element);
    }

    public static void lower(Context c, StmtOp.SelectRank construct) {
        Builder b = c.builder();
        Entity selector = c.lower(construct.selector());
        Value box = selector instanceof Indirect indirect ? indirect.storage() : ((AssumedRank) selector).box();
        Value rank = b.boxGet(box, BoxField.RANK);
        Value assumedSize = b.ifValue(
                selector instanceof Indirect ? b.bool(false) : b.compare(Comparison.GT, rank, 0),
                () -> b.compare(Comparison.LT, b.boxGet(box, BoxField.EXTENT, b.add(rank, -1)), 0),
                () -> b.bool(false));
        Value chosen = b.select(assumedSize, b.i64(-1), rank);
        List<RankCaseOp> cases = new ArrayList<>(construct.cases());
        cases.sort(Comparator.comparing(each -> each.rank() == null));
        Alternatives alternatives = new Alternatives(c);
        for (RankCaseOp each : cases) {
            Integer wanted = each.rank();
            alternatives.add(wanted == null ? b.bool(true) : b.compare(Comparison.EQ, chosen, wanted), () -> {
                c.variables().bind(each.variable(), wanted == null ? selector : ofRank(c, selector, box, wanted));
                c.lower(each.body());
            });
        }
        alternatives.finish(() -> {});
    }

    private static Entity ofRank(Context c, Entity selector, Value anyRank, int rank) {
        Builder b = c.builder();
        if (rank < 0) {
            return ArrayEntities.contiguous(c, selector.element(), b.boxAddr(anyRank), List.of(b.i64(-1)));
        }
        Value box = b.cast(anyRank, BoxType.of(((BoxType) anyRank.type()).element(), rank));
        if (selector instanceof Indirect any) {
            return new Indirect(any.element(), rank, box, any.name(), any.pointer(), any.contiguous(), false);
        }
        return Descriptors.read(c, box, selector.element(), b.boxAddr(box), rank, false);
    }
}
