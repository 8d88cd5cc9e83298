package dev.jfortran.codegen.call;

import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copy-in and copy-out for an array that has to be contiguous, done only if at run time it is not. */
public final class Packing {
    private final Context c;
    private final Entity original;
    private final Value needed;
    private final Value buffer;

    Packing(Context c, Entity original, @Nullable Value present) {
        Builder b = c.builder();
        this.c = c;
        this.original = original;
        this.needed = present == null ? hasGaps() : b.ifValue(present, this::hasGaps, () -> b.bool(false));
        c.cleanups().reserveArena();
        Value address = ArrayEntities.address(c, original);
        this.buffer = b.ifValue(needed, () -> b.coerce(copyIn(), address.type()), () -> address);
    }

    /** An array in memory as a contiguous one, for reading. A copy shares any allocations with the original. */
    public static Entity forReading(Context c, ArrayPlace array) {
        return new Packing(c, array, null).packed();
    }

    private Value hasGaps() {
        return c.builder().not(ArrayEntities.isContiguous(c, original));
    }

    private Value copyIn() {
        Builder b = c.builder();
        Element element = original.element();
        Value count = original instanceof AssumedRank any
                ? b.callValue(RuntimeEntry.DESCRIPTOR_SIZE, any.box())
                : b.size(ArrayEntities.extents(original));
        Value copy = b.temporary(c.type(element.type()), b.mul(count, c.sizeOf(element)));
        if (original instanceof AssumedRank any) {
            b.call(RuntimeEntry.DESCRIPTOR_PACK, any.box(), copy);
        } else {
            ArrayEntities.copy(c, original, at(copy));
        }
        return copy;
    }

    private Entity at(Value address) {
        return ArrayEntities.contiguous(c, original.element(), address, ArrayEntities.extents(original));
    }

    /** The contiguous array to pass. */
    Entity packed() {
        if (!(original instanceof AssumedRank any)) {
            return at(buffer);
        }
        Builder b = c.builder();
        Value box = Descriptors.of(c, any, any.element().isPolymorphic());
        b.boxSetAddr(box, buffer);
        b.forLoop(b.boxGet(box, BoxField.RANK), List.of(c.sizeOf(any.element())), (dimension, stride) -> {
            b.boxSet(box, BoxField.STRIDE, dimension, stride.get(0));
            return List.of(b.mul(stride.get(0), b.boxGet(box, BoxField.EXTENT, dimension)));
        });
        return new AssumedRank(any.element(), box);
    }

    void copyBack() {
        c.builder().ifThen(needed, () -> {
            if (original instanceof AssumedRank any) {
                c.builder().call(RuntimeEntry.DESCRIPTOR_UNPACK, any.box(), buffer);
            } else {
                ArrayEntities.copy(c, at(buffer), original);
            }
        });
    }
}
