package dev.jfortran.semantics.constant;

import dev.jfortran.asr.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A reference to an intrinsic function whose arguments are all constant.
 *
 * @param type the type of the result's elements
 * @param arguments in the order of the intrinsic table; null where absent
 */
record ConstantCall(String name, DataType type, List<@Nullable Value> arguments, Operations operations, Limits limits) {
    boolean has(int position) {
        return position < arguments.size() && arguments.get(position) != null;
    }

    Value get(int position) {
        return Objects.requireNonNull(arguments.get(position));
    }

    /** Whether an optional logical argument is present and true. */
    boolean isTrue(int position) {
        return has(position) && get(position).isTrue();
    }

    /** An integer argument that must lie within bounds. */
    int within(int position, int least, int most) {
        long value = get(position).toLong();
        if (value < least || value > most) {
            throw badArgument();
        }
        return (int) value;
    }

    FoldException badArgument() {
        return new FoldException(FoldMessage.BAD_ARGUMENT, name);
    }

    List<Value> present() {
        List<Value> present = new ArrayList<>();
        for (Value argument : arguments) {
            if (argument != null) {
                present.add(argument);
            }
        }
        return present;
    }

    /** The same call for one element of the arguments. */
    ConstantCall at(int index) {
        List<@Nullable Value> elements = new ArrayList<>();
        for (Value argument : arguments) {
            elements.add(argument == null ? null : argument.at(index));
        }
        return new ConstantCall(name, type, elements, operations, limits);
    }

    Value result(long value) {
        return Value.of(type, value);
    }

    Value result(boolean value) {
        return Value.of(type, value);
    }
}
