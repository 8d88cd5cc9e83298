package dev.jfortran.codegen.data;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.ImageRun;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.layout.ImageBuilder;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.emit.TypeRecords;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.Image;
import java.util.ArrayList;
import java.util.List;

/** Lowers constants: to SSA values where they fit, and otherwise to constant data. */
public final class Constants {
    /** LLVM IR can state only a repeated integer briefly. Any other data passes through the heap byte by byte. */
    private static final long MOST_SPELLED_OUT = 200_000_000;

    private Constants() {}

    public static Entity of(Context c, DataType type, Constant value) {
        Element element = c.fixedElement(type);
        List<Value> extents = Shapes.constants(c, DataTypes.extents(type));
        if (value instanceof Constant.RepeatedValue repeated) {
            Entity scalar = of(c, element.type(), repeated.element());
            return ArrayEntities.lazy(c, element, extents, indices -> scalar);
        } else if (extents.isEmpty() && element.isFirstClass()) {
            return new Scalar(element, scalar(c, type, value));
        }
        return ArrayEntities.at(c, element, address(c, type, value), extents);
    }

    /** The address of a constant of any type, in read-only memory. */
    public static Value address(Context c, DataType type, Constant value) {
        ImageBuilder image = new ImageBuilder(c.module().layout());
        image.write(0, type, value);
        return c.builder()
                .constantData(image(c.module(), image, c.module().layout().size(type)), c.type(type));
    }

    /** A character constant of the given kind. */
    public static Place character(Context c, int kind, Constant value) {
        long length = ((Constant.CharacterValue) value).data().length() / kind;
        return (Place) of(c, new DataType.CharacterType(kind, length), value);
    }

    private static Value scalar(Context c, DataType type, Constant value) {
        Builder b = c.builder();
        Type lowered = c.module().valueType(type);
        if (value instanceof Constant.IntegerValue integer) {
            return b.constant(IntegerAttr.of((IntegerType) lowered, integer.value()));
        } else if (value instanceof Constant.RealValue real) {
            return b.constant(FloatAttr.ofBits((FloatType) lowered, real.bits()));
        } else if (value instanceof Constant.ComplexValue complex) {
            FloatType part = ((ComplexType) lowered).part();
            return b.complex(
                    b.constant(FloatAttr.ofBits(part, complex.realBits())),
                    b.constant(FloatAttr.ofBits(part, complex.imaginaryBits())));
        }
        return value instanceof Constant.LogicalValue logical ? b.bool(logical.value()) : b.zero(lowered);
    }

    private static void limitSpelledOut(ModuleContext module, List<Image.Run> runs) {
        long total = 0;
        for (Image.Run run : runs) {
            if (run instanceof Image.Bytes bytes && !bytes.repeatsAnInteger() && !bytes.isUniform()) {
                total += bytes.size();
            }
        }
        if (total > MOST_SPELLED_OUT) {
            throw module.unsupported(
                    "an initial value that takes more than " + MOST_SPELLED_OUT + " bytes to write out");
        }
    }

    /** What has been written to an image, with zeros in the holes and up to the size. */
    public static Image image(ModuleContext module, ImageBuilder written, long size) {
        List<Image.Run> runs = new ArrayList<>();
        long end = 0;
        for (ImageRun run : written.runs()) {
            long offset;
            Image.Run lowered;
            if (run instanceof ImageRun.ByteRun bytes) {
                offset = bytes.offset();
                lowered = new Image.Bytes(bytes.data().toLatin1(), bytes.repeat());
            } else if (run instanceof ImageRun.TypeRecordRun record) {
                offset = record.offset();
                lowered = new Image.Address(TypeRecords.use(module, record.type()), 0);
            } else {
                ImageRun.AddressRun address = (ImageRun.AddressRun) run;
                offset = address.offset();
                lowered = address(module, address);
            }
            if (offset > end) {
                runs.add(new Image.Zeros(offset - end));
            }
            runs.add(lowered);
            end = offset + lowered.size();
        }
        limitSpelledOut(module, runs);
        if (size > end) {
            runs.add(new Image.Zeros(size - end));
        }
        return new Image(runs);
    }

    private static Image.Address address(ModuleContext module, ImageRun.AddressRun run) {
        Symbol target = module.symbols().get(run.target());
        if (target instanceof Symbol.Variable member && member.storage() == Storage.MEMBER) {
            Symbol block = module.symbols().get(requireNonNull(member.anchor()));
            return new Image.Address(module.use(block), member.offset() + run.addend());
        }
        return new Image.Address(module.use(target), run.addend());
    }
}
