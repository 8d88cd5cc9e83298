package dev.jfortran.codegen.intrinsic;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.array.ArrayFunctions;
import dev.jfortran.codegen.intrinsic.character.Strings;
import dev.jfortran.codegen.intrinsic.character.Tokens;
import dev.jfortran.codegen.intrinsic.numeric.Angles;
import dev.jfortran.codegen.intrinsic.numeric.Arithmetic;
import dev.jfortran.codegen.intrinsic.numeric.Bits;
import dev.jfortran.codegen.intrinsic.numeric.Conversions;
import dev.jfortran.codegen.intrinsic.numeric.Ieee;
import dev.jfortran.codegen.intrinsic.numeric.KindSelection;
import dev.jfortran.codegen.intrinsic.numeric.Mathematics;
import dev.jfortran.codegen.intrinsic.numeric.RealModel;
import dev.jfortran.codegen.intrinsic.object.Addresses;
import dev.jfortran.codegen.intrinsic.object.Bounds;
import dev.jfortran.codegen.intrinsic.object.Inquiries;
import dev.jfortran.codegen.intrinsic.object.ValueCopies;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.system.Clocks;
import dev.jfortran.codegen.intrinsic.system.Environment;
import dev.jfortran.codegen.intrinsic.system.GnuSystem;
import dev.jfortran.codegen.intrinsic.system.Images;
import dev.jfortran.codegen.intrinsic.system.RandomNumbers;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.StmtOp;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the lowering of an intrinsic procedure by its generic name. */
public final class Intrinsics {
    private Intrinsics() {}

    /** The result of a function, or null, with nothing emitted, if it has no lowering. */
    public static @Nullable Entity function(Context c, ExprOp.IntrinsicCall call) {
        Function<Invocation, Entity> lowering = findFunction(call.name());
        return lowering == null ? null : lowering.apply(new Invocation(c, call.type(), call.arguments()));
    }

    /** Calls a subroutine, or gives false, with nothing emitted, if it has no lowering. */
    public static boolean subroutine(Context c, StmtOp.IntrinsicSubroutine call) {
        Consumer<Invocation> lowering = findSubroutine(call.name());
        if (lowering != null) {
            lowering.accept(new Invocation(c, new DataType.NoType(), call.arguments()));
        }
        return lowering != null;
    }

    /** The common families come first, so that most programs never load the others. */
    static @Nullable Function<Invocation, Entity> findFunction(String name) {
        Function<Invocation, Entity> found = Conversions.function(name);
        found = found != null ? found : Arithmetic.function(name);
        found = found != null ? found : Mathematics.function(name);
        found = found != null ? found : Bounds.function(name);
        found = found != null ? found : Inquiries.function(name);
        found = found != null ? found : Strings.function(name);
        found = found != null ? found : ArrayFunctions.function(name);
        found = found != null ? found : ValueCopies.function(name);
        found = found != null ? found : Bits.function(name);
        found = found != null ? found : RealModel.function(name);
        found = found != null ? found : Addresses.function(name);
        found = found != null ? found : Ieee.function(name);
        found = found != null ? found : Angles.function(name);
        found = found != null ? found : KindSelection.function(name);
        found = found != null ? found : Environment.function(name);
        found = found != null ? found : GnuSystem.function(name);
        return found != null ? found : Images.function(name);
    }

    static @Nullable Consumer<Invocation> findSubroutine(String name) {
        Consumer<Invocation> found = ValueCopies.subroutine(name);
        found = found != null ? found : Addresses.subroutine(name);
        found = found != null ? found : Clocks.subroutine(name);
        found = found != null ? found : RandomNumbers.subroutine(name);
        found = found != null ? found : Environment.subroutine(name);
        found = found != null ? found : GnuSystem.subroutine(name);
        found = found != null ? found : Bits.subroutine(name);
        found = found != null ? found : Tokens.subroutine(name);
        return found != null ? found : Images.subroutine(name);
    }
}
