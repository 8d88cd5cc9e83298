package dev.jfortran.asr;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes well-typed but meaningless ASR by reflection, so that tests cover every constructor that the ASDL has. */
public final class RandomTrees {
    private static final int DEPTH = 3;
    private static final List<String> NAMES = List.of("x", "x#2", "operator(>)", "/c/", "é \"q\" \\", "m@s");

    private final Random random = new Random(1);
    private int serial;

    /** A procedure that holds several instances of each kind of symbol, statement and expression. */
    public static Symbol.Procedure everything() {
        RandomTrees trees = new RandomTrees();
        List<Stmt> body = new ArrayList<>(trees.each(Stmt.class));
        trees.each(Expr.class).forEach(expression -> body.add(Trees.assign("all::x", expression)));
        return Trees.procedure("all", trees.each(Symbol.class)).withBody(body);
    }

    private <T> List<T> each(Class<T> sum) {
        return Stream.of(sum.getPermittedSubclasses())
                .flatMap(constructor -> Stream.generate(() -> sum.cast(record(constructor, DEPTH)))
                        .limit(4))
                .toList();
    }

    private Object record(Class<?> constructor, int depth) {
        RecordComponent[] components = constructor.getRecordComponents();
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < values.length; i++) {
            boolean optional = components[i].getAnnotatedType().isAnnotationPresent(Nullable.class);
            boolean absent = optional && (depth <= 0 || random.nextBoolean());
            values[i] = absent ? null : value(components[i].getGenericType(), depth - 1);
        }
        try {
            return constructor.getConstructors()[0].newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(constructor.getName(), e);
        }
    }

    private Object value(Type type, int depth) {
        if (type instanceof ParameterizedType collection) {
            List<Object> items = Stream.generate(() -> value(collection.getActualTypeArguments()[0], depth))
                    .limit(depth < 0 ? 0 : random.nextInt(3))
                    .toList();
            return collection.getRawType() == Set.class ? new HashSet<>(items) : items;
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            return pick(List.of(plain.getEnumConstants()));
        } else if (plain.isSealed()) {
            // The first constructor of every sum ends the recursion.
            List<Class<?>> constructors = List.of(plain.getPermittedSubclasses());
            return record(depth < 0 ? constructors.get(0) : pick(constructors), depth);
        }
        return plain.isRecord() ? record(plain, depth) : leaf(plain);
    }

    private Object leaf(Class<?> type) {
        if (type == int.class || type == Integer.class) {
            return random.nextInt() >> random.nextInt(Integer.SIZE);
        } else if (type == long.class || type == Long.class) {
            return random.nextLong() >> random.nextInt(Long.SIZE);
        } else if (type == boolean.class) {
            return random.nextBoolean();
        } else if (type == BigInteger.class) {
            return new BigInteger(128, random).subtract(BigInteger.ONE.shiftLeft(127));
        } else if (type == Bytes.class) {
            byte[] bytes = new byte[random.nextInt(6)];
            random.nextBytes(bytes);
            return Bytes.of(bytes);
        }
        return type == String.class ? pick(NAMES) : SymbolRef.top(pick(NAMES)).child("s" + serial++);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
