package dev.jfortran.codegen.call;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.RecordType;
import dev.jfortran.platform.CType;
import dev.jfortran.platform.Registers;
import dev.jfortran.platform.ScalarLayout;
import java.util.ArrayList;
import java.util.List;

/** Moves small structures, and single characters, between memory and the registers in which they are passed. */
public final class StructurePieces {
    private StructurePieces() {}

    static List<CType> of(ModuleContext module, DataType type) {
        if (type instanceof DataType.CharacterType character) {
            return List.of(character.kind() == 1 ? CType.I8 : CType.I32);
        }
        List<Registers.Field> fields = new ArrayList<>();
        flatten(module, type, 0, fields);
        return Registers.pieces(module.layout().size(type), fields);
    }

    private static void flatten(ModuleContext module, DataType type, long offset, List<Registers.Field> fields) {
        DataLayout layout = module.layout();
        if (type instanceof DataType.ArrayType array) {
            long step = layout.size(array.element());
            for (long at = 0; at < layout.size(array); at += step) {
                flatten(module, array.element(), offset + at, fields);
            }
        } else if (type instanceof DataType.DerivedType derived) {
            Symbol.TypeDefinition definition = module.symbols().typeDefinition(derived.definition());
            if (definition.parent() != null) {
                flatten(module, new DataType.DerivedType(definition.parent(), false), offset, fields);
            }
            for (Symbol.Variable component : DataLayout.ownComponents(definition)) {
                long at = offset + layout.offset(component.self());
                flatten(
                        module,
                        layout.isIndirect(component)
                                ? new DataType.IntegerType(ScalarLayout.ADDRESS)
                                : component.type(),
                        at,
                        fields);
            }
        } else {
            // A character string counts once for each of its characters.
            List<CType> scalars = scalarsOf(module.type(type));
            long size = layout.size(type);
            long count = type instanceof DataType.CharacterType character ? character.length() : scalars.size();
            for (long i = 0; i < count; i++) {
                fields.add(new Registers.Field(offset + i * size / count, scalars.get(0)));
            }
        }
    }

    /** The C scalars of which a value consists. */
    static List<CType> scalarsOf(Type type) {
        if (type instanceof ComplexType complex) {
            CType part = scalarsOf(complex.part()).get(0);
            return List.of(part, part);
        } else if (type instanceof FloatType real) {
            return List.of(CType.valueOf(real.name()));
        }
        return List.of(type == IntegerType.I128 ? CType.I128 : CType.I64);
    }

    static Type type(CType piece) {
        return piece.name().startsWith("F") ? FloatType.valueOf(piece.name()) : IntegerType.valueOf(piece.name());
    }

    /** The pieces of an object. They go through padded storage, as the last may reach beyond the object. */
    public static List<Value> load(Context c, Place object, List<Type> types) {
        Builder b = c.builder();
        Value padded = padded(c);
        b.copy(padded, object.address(), c.sizeOf(object.element()));
        List<Value> pieces = new ArrayList<>();
        for (Type type : types) {
            pieces.add(b.load(b.offset(padded, b.i64((long) pieces.size() * Registers.EIGHTBYTE), type)));
        }
        return pieces;
    }

    /** The address of an object made of these pieces. */
    static Value store(Context c, List<Value> pieces) {
        Builder b = c.builder();
        Value padded = padded(c);
        for (int i = 0; i < pieces.size(); i++) {
            b.store(
                    pieces.get(i),
                    b.offset(
                            padded,
                            b.i64((long) i * Registers.EIGHTBYTE),
                            pieces.get(i).type()));
        }
        return padded;
    }

    private static Value padded(Context c) {
        return c.builder().alloca(new RecordType("", Registers.LARGEST, Registers.LARGEST), "");
    }
}
