package dev.jfortran.syntax.ast;

import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Visits the nodes of a syntax tree. It reads the records by reflection, so a new node needs no code here. */
public final class SyntaxWalk {
    private final Consumer<Node> action;
    private final Map<Class<?>, RecordComponent[]> components = new HashMap<>();

    private SyntaxWalk(Consumer<Node> action) {
        this.action = action;
    }

    /** Gives each node in a node or a list, before its parts. */
    public static void forEach(Object tree, Consumer<Node> action) {
        new SyntaxWalk(action).visit(tree);
    }

    /** The value of one field of a node. */
    public static @Nullable Object read(Record node, RecordComponent component) {
        try {
            return component.getAccessor().invoke(node);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the nodes of the syntax tree are public records", e);
        }
    }

    private void visit(@Nullable Object tree) {
        if (tree instanceof Node node) {
            action.accept(node);
        }
        if (tree instanceof List<?> list) {
            list.forEach(this::visit);
        } else if (tree instanceof Record node) {
            for (RecordComponent component : components.computeIfAbsent(node.getClass(), Class::getRecordComponents)) {
                visit(read(node, component));
            }
        }
    }
}
