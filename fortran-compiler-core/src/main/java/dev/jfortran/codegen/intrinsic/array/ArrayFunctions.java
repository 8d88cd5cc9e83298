package dev.jfortran.codegen.intrinsic.array;

import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the lowering of a transformational array function. */
public final class ArrayFunctions {
    private ArrayFunctions() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "all" -> Totals::all;
            case "any" -> Totals::any;
            case "count" -> Totals::count;
            case "sum" -> call -> Totals.of(call, 0, call.builder()::addReassoc);
            case "product" -> call -> Totals.of(call, 1, call.builder()::mulReassoc);
            case "iall" -> call -> Totals.of(call, -1, call.builder()::and);
            case "iany" -> call -> Totals.of(call, 0, call.builder()::or);
            case "iparity", "parity" -> call -> Totals.of(call, 0, call.builder()::xor);
            case "maxval" -> call -> Extremum.lower(call, true);
            case "minval" -> call -> Extremum.lower(call, false);
            case "maxloc" -> call -> Locations.ofExtremum(call, true);
            case "minloc" -> call -> Locations.ofExtremum(call, false);
            case "findloc" -> Locations::findloc;
            case "norm2" -> Norm2::lower;
            case "reduce" -> Reduce::lower;
            case "dot_product" -> Products::dotProduct;
            case "matmul" -> Products::matmul;
            case "transpose" -> Reshaping::transpose;
            case "spread" -> Reshaping::spread;
            case "reshape" -> Reshaping::reshape;
            case "cshift" -> Shifts::cshift;
            case "eoshift" -> Shifts::eoshift;
            case "pack" -> Packs::pack;
            case "unpack" -> Packs::unpack;
            default -> null;
        };
    }
}
