package dev.jfortran.syntax.ast;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a piece of syntax into bytes and back, without its source ranges. Only this compiler can read them. */
public final class SyntaxCodec {
    private enum Tag {
        NULL,
        TEXT,
        NUMBER,
        TRUTH,
        RANGE,
        LIST,
        CONSTANT,
        RECORD
    }

    private SyntaxCodec() {}

    /** Encodes a node, and shows {@code names} every name that it holds. */
    public static byte[] encode(Node node, Consumer<Name> names) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(node, new DataOutputStream(bytes), names);
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("cannot encode " + node, e);
        }
        return bytes.toByteArray();
    }

    /** Decodes a node, and gives every part of it this range. */
    public static Node decode(byte[] bytes, long range) {
        try {
            return (Node) requireNonNull(read(new DataInputStream(new ByteArrayInputStream(bytes)), range));
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("cannot decode syntax", e);
        }
    }

    private static void write(@Nullable Object value, DataOutputStream out, Consumer<Name> names)
            throws IOException, ReflectiveOperationException {
        if (value == null) {
            write(Tag.NULL, out);
        } else if (value instanceof String text) {
            write(Tag.TEXT, out).writeInt(text.length());
            out.writeChars(text);
        } else if (value instanceof Integer number) {
            write(Tag.NUMBER, out).writeInt(number);
        } else if (value instanceof Boolean truth) {
            write(Tag.TRUTH, out).writeBoolean(truth);
        } else if (value instanceof Long) {
            write(Tag.RANGE, out);
        } else if (value instanceof List<?> list) {
            write(Tag.LIST, out).writeInt(list.size());
            for (Object item : list) {
                write(item, out, names);
            }
        } else if (value instanceof Enum<?> constant) {
            write(Tag.CONSTANT, out).writeUTF(nameOf(constant.getDeclaringClass()));
            out.writeUTF(constant.name());
        } else {
            if (value instanceof Name name) {
                names.accept(name);
            }
            write(Tag.RECORD, out).writeUTF(nameOf(value.getClass()));
            for (RecordComponent field : value.getClass().getRecordComponents()) {
                write(field.getAccessor().invoke(value), out, names);
            }
        }
    }

    private static DataOutputStream write(Tag tag, DataOutputStream out) throws IOException {
        out.writeByte(tag.ordinal());
        return out;
    }

    private static @Nullable Object read(DataInputStream in, long range)
            throws IOException, ReflectiveOperationException {
        return switch (Tag.values()[in.readByte()]) {
            case NULL -> null;
            case TEXT ->
                ByteBuffer.wrap(in.readNBytes(in.readInt() * Character.BYTES))
                        .asCharBuffer()
                        .toString();
            case NUMBER -> in.readInt();
            case TRUTH -> in.readBoolean();
            case RANGE -> range;
            case LIST -> List.of(readAll(in, in.readInt(), range));
            case CONSTANT -> classNamed(in.readUTF()).getField(in.readUTF()).get(null);
            case RECORD -> {
                Class<?> type = classNamed(in.readUTF());
                Class<?>[] fields = Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new);
                yield type.getConstructor(fields).newInstance(readAll(in, fields.length, range));
            }
        };
    }

    private static Object[] readAll(DataInputStream in, int count, long range)
            throws IOException, ReflectiveOperationException {
        Object[] values = new Object[count];
        for (int i = 0; i < count; i++) {
            values[i] = read(in, range);
        }
        return values;
    }

    private static String nameOf(Class<?> type) {
        return type.getName().substring(Node.class.getPackageName().length() + 1);
    }

    private static Class<?> classNamed(String name) throws ClassNotFoundException {
        return Class.forName(Node.class.getPackageName() + '.' + name);
    }
}
