package dev.jfortran.codegen.intrinsic.character;

import dev.jfortran.codegen.data.Characters;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** SPLIT and TOKENIZE, which cut a string at every character of a set. */
public final class Tokens {
    private final Context c;
    private final Builder b;
    private final Place string;
    private final Place set;
    private final Value length;

    private Tokens(Invocation call) {
        this.c = call.context();
        this.b = call.builder();
        this.string = call.place(0);
        this.set = call.place(1);
        this.length = string.element().characters();
    }

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        return switch (name) {
            case "split" -> call -> new Tokens(call).split(call);
            case "tokenize" -> call -> new Tokens(call).tokenize(call);
            default -> null;
        };
    }

    private Value scan(Value skipped, Value count, boolean back) {
        RuntimeEntry entry = Characters.byKind(string, RuntimeEntry.CHAR1_SCAN, RuntimeEntry.CHAR4_SCAN);
        return c.cleanups()
                .scopedValue(
                        () -> Strings.search(c, entry, Characters.part(c, string, skipped, count), set, b.bool(back)));
    }

    /** The position of the first delimiter after a position, or that just past the end. */
    private Value nextDelimiter(Value position) {
        Value found = scan(position, b.sub(length, position), false);
        return b.select(b.compare(Comparison.EQ, found, 0), b.add(length, 1), b.add(position, found));
    }

    private void split(Invocation call) {
        Place variable = call.place(2);
        Value position = b.convert(Scalars.load(c, variable), IntegerType.I64);
        Value back = call.scalarOr(3, b.bool(false));
        Value skipped = b.sub(position, b.convert(back, IntegerType.I64));
        c.failIf(b.compare(Comparison.UNSIGNED_GT, skipped, length), "POS of SPLIT is outside the string");
        Scalars.storeConverted(
                c, b.ifValue(back, () -> scan(b.i64(0), skipped, true), () -> nextDelimiter(position)), variable);
    }

    private void tokenize(Invocation call) {
        List<Value> census = b.whileLoop(
                List.of(b.i64(0), b.i64(0), b.i64(0)),
                state -> b.compare(Comparison.LE, state.get(0), length),
                state -> {
                    Value next = nextDelimiter(state.get(0));
                    Value tokenLength = b.add(b.sub(next, state.get(0)), -1);
                    return List.of(next, b.add(state.get(1), 1), b.max(state.get(2), tokenLength));
                });
        Value count = census.get(1);
        Indirect third = call.indirect(2);
        if (!third.element().isCharacter()) {
            ArrayPlace first = allocate(third, third.element(), count);
            ArrayPlace last =
                    allocate(call.indirect(3), Element.of(call.argument(3).type()), count);
            forEachToken(count, (index, bounds) -> {
                Scalars.storeConverted(c, b.add(bounds.before(), 1), at(first, index));
                Scalars.storeConverted(c, b.add(bounds.after(), -1), at(last, index));
            });
            return;
        }
        ArrayPlace tokens = allocate(third, Element.character(string.element().type(), census.get(2)), count);
        forEachToken(
                count,
                (index, bounds) -> Characters.assign(
                        c,
                        at(tokens, index),
                        Characters.part(
                                c, string, bounds.before(), b.add(b.sub(bounds.after(), bounds.before()), -1))));
        if (call.has(3)) {
            Value present = NamedVariables.presence(c, call.argument(3));
            b.ifThen(present == null ? b.bool(true) : present, () -> separators(call.indirect(3), b.add(count, -1)));
        }
    }

    private void separators(Indirect variable, Value count) {
        ArrayPlace separators =
                allocate(variable, Element.character(string.element().type(), b.i64(1)), count);
        forEachToken(
                count,
                (index, bounds) -> Characters.assign(
                        c, at(separators, index), Characters.part(c, string, b.add(bounds.after(), -1), b.i64(1))));
    }

    /** The positions on either side of a token. */
    private record Delimiters(Value before, Value after) {}

    private void forEachToken(Value count, BiConsumer<Value, Delimiters> body) {
        b.forLoop(count, List.of(b.i64(0)), (index, before) -> {
            Value after = nextDelimiter(before.get(0));
            body.accept(index, new Delimiters(before.get(0), after));
            return List.of(after);
        });
    }

    private Place at(ArrayPlace vector, Value index) {
        return (Place) ArrayEntities.element(c, vector, List.of(index));
    }

    private ArrayPlace allocate(Indirect variable, Element wanted, Value count) {
        Element element = variable.hasDeferredLength() ? wanted : variable.element();
        Lifetimes.deallocate(c, variable);
        Value storage = b.callValue(RuntimeEntry.ALLOCATE, b.mul(count, c.sizeOf(element)), c.where());
        ArrayPlace array = ArrayEntities.contiguous(c, element, storage, List.of(count));
        Indirects.set(c, variable, array);
        return array;
    }
}
