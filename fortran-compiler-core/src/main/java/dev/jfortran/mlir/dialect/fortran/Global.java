package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.dialect.Linkage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code fortran.global} defines or declares. Bytes that the image does not cover are zero.
 *
 * @param isDefinition false if the storage is defined elsewhere
 */
public record Global(
        long size,
        int alignment,
        Linkage linkage,
        boolean isDefinition,
        boolean isConstant,
        boolean isThreadLocal,
        @Nullable Image image)
        implements Attribute {
    /** The name under which the operation holds this. */
    public static final String NAME = "storage";

    /** Storage that is defined elsewhere. */
    public static final Global DECLARATION = new Global(0, 1, Linkage.EXTERNAL, false, false, false, null);

    /** A variable that starts as zeros. */
    public static Global variable(long size, int alignment, Linkage linkage) {
        return new Global(size, alignment, linkage, true, false, false, null);
    }

    public static Global constant(Image image, int alignment, Linkage linkage) {
        return new Global(image.size(), alignment, linkage, true, true, false, image);
    }

    public static Global of(Operation op) {
        return op.attribute(NAME, Global.class);
    }

    /** The runs of its image; none if it has no image. */
    public List<Image.Run> runs() {
        return image == null ? List.of() : image.runs();
    }

    /** The symbols whose addresses its image holds, in order and with repeats. */
    public List<String> addressedSymbols() {
        List<String> symbols = new ArrayList<>();
        for (Image.Run run : runs()) {
            if (run instanceof Image.Address address) {
                symbols.add(address.symbol());
            }
        }
        return symbols;
    }

    public Global withImage(@Nullable Image initial) {
        return new Global(size, alignment, linkage, isDefinition, isConstant, isThreadLocal, initial);
    }

    public Global threadLocal() {
        return new Global(size, alignment, linkage, isDefinition, isConstant, true, image);
    }

    /** One definition that serves for this and another of the same common block. */
    public Global merge(Global other) {
        Global winner = image == null && other.image != null ? other : this;
        return new Global(
                Math.max(size, other.size),
                Math.max(alignment, other.alignment),
                winner.linkage,
                true,
                winner.isConstant,
                isThreadLocal || other.isThreadLocal,
                winner.image);
    }

    @Override
    public void print(StringBuilder out) {
        Attributes fields = isDefinition
                ? Attributes.of("size", IntegerAttr.of(size))
                        .with("align", IntegerAttr.of(alignment))
                        .with("linkage", linkage)
                : Attributes.of("declared", Unit.PRESENT);
        fields = fields.withFlag("constant", isConstant).withFlag("thread_local", isThreadLocal);
        (image == null ? fields : fields.with("image", image)).print(out);
    }
}
