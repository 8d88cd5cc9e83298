package dev.jfortran.backend.c;

import dev.jfortran.backend.Code;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.fortran.Global;
import java.util.Collection;
import java.util.List;

/** The C of one module, in pieces that do not depend on the unit it will be part of. */
public final class CFragment implements Code {
    /** About how many bytes of LLVM IR one byte of C amounts to. */
    private static final int DENSITY = 3;

    /** A function or a global. Its unit decides the linkage. */
    sealed interface Entity {
        String name();

        Linkage linkage();

        boolean isDefinition();

        /** The link names that it refers to. */
        Collection<String> references();
    }

    /**
     * A function.
     *
     * @param lineDirective what goes before its storage class
     * @param text its definition after its storage class, with {@link Callees} marked; empty if it is only declared
     */
    record Function(
            String name,
            Linkage linkage,
            Prototype prototype,
            Needs needs,
            String lineDirective,
            String text,
            boolean isConstructor)
            implements Entity {
        static Function declared(String name, Prototype prototype, Needs needs) {
            Prototype standard = CLibrary.prototype(name);
            return new Function(name, Linkage.EXTERNAL, standard == null ? prototype : standard, needs, "", "", false);
        }

        @Override
        public boolean isDefinition() {
            return !text.isEmpty();
        }

        @Override
        public Collection<String> references() {
            return needs.symbols();
        }
    }

    record Variable(String name, Global storage) implements Entity {
        @Override
        public Linkage linkage() {
            return storage.linkage();
        }

        @Override
        public boolean isDefinition() {
            return storage.isDefinition();
        }

        @Override
        public Collection<String> references() {
            return storage.addressedSymbols();
        }
    }

    private final List<Entity> entities;

    CFragment(List<Entity> entities) {
        this.entities = List.copyOf(entities);
    }

    List<Entity> entities() {
        return entities;
    }

    @Override
    public int size() {
        int size = 0;
        for (Entity entity : entities) {
            size += entity instanceof Function function
                    ? DENSITY * function.text.length()
                    : entity.name().length();
        }
        return size;
    }

    @Override
    public List<String> content() {
        StringBuilder all = new StringBuilder("C");
        for (Entity entity : entities) {
            all.append('\n')
                    .append(entity.name())
                    .append(' ')
                    .append(entity.linkage())
                    .append(' ');
            if (entity instanceof Function function) {
                all.append(function.prototype.declare(""))
                        .append(function.isConstructor)
                        .append(function.lineDirective)
                        .append(function.text);
            } else if (entity instanceof Variable variable) {
                variable.storage.print(all);
            }
        }
        return List.of(all.toString());
    }

    /** An inline definition in C may not refer to anything static, as nearly every body does. */
    @Override
    public boolean importable() {
        return false;
    }

    @Override
    public boolean sticky() {
        return entities.stream().anyMatch(entity -> entity instanceof Function function && function.isConstructor);
    }
}
