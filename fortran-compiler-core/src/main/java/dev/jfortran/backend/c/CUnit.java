package dev.jfortran.backend.c;

import static java.util.Objects.requireNonNull;

import dev.jfortran.backend.Mode;
import dev.jfortran.mlir.dialect.Linkage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins fragments into one translation unit, in which each symbol appears once and nothing is unused. */
public final class CUnit {
    private static final String PREAMBLE = """
        /* Generated from Fortran by jfortran. */
        #include <stdbool.h>
        #include <stddef.h>
        #include <stdint.h>

        typedef void (*procedure)(void);
        """;

    private record Member(CFragment.Entity entity, Mode mode) {
        /** Of two members with one name, the stronger stays. */
        int strength() {
            if (entity.isDefinition()) {
                return mode == Mode.WEAK || entity.linkage() == Linkage.WEAK ? 3 : 4;
            } else if (entity instanceof CFragment.Function function) {
                return function.prototype().equals(Prototype.UNKNOWN) ? 1 : 2;
            }
            return 0;
        }

        boolean isStatic() {
            return entity.isDefinition()
                    && switch (entity.linkage()) {
                        case PRIVATE, INTERNAL -> true;
                        case EXTERNAL -> mode == Mode.INTERNAL;
                        case WEAK, LINKONCE, COMMON -> false;
                    };
        }

        boolean isWeak() {
            if (entity instanceof CFragment.Variable block && block.linkage() == Linkage.COMMON) {
                // The linker merges no tentative definitions of thread-local storage.
                return block.storage().isThreadLocal() && block.storage().image() == null;
            }
            return entity.isDefinition()
                    && (entity.linkage() == Linkage.WEAK
                            || entity.linkage() == Linkage.LINKONCE
                            || (entity.linkage() == Linkage.EXTERNAL && mode == Mode.WEAK));
        }

        boolean isRoot() {
            return (entity instanceof CFragment.Function function && function.isConstructor())
                    || (entity.isDefinition() && !isStatic() && entity.linkage() != Linkage.LINKONCE);
        }
    }

    private final boolean isAlone;
    private final Map<String, Member> members = new LinkedHashMap<>();
    private boolean castsCallees;

    /** With {@code isAlone}, the unit holds all the Fortran of its program or library, and so needs no weak symbol. */
    public CUnit(boolean isAlone) {
        this.isAlone = isAlone;
    }

    public void add(CFragment fragment, Mode mode) {
        for (CFragment.Entity entity : fragment.entities()) {
            add(new Member(entity, mode));
            if (entity instanceof CFragment.Function function) {
                function.needs()
                        .library()
                        .forEach((name, prototype) ->
                                add(new Member(CFragment.Function.declared(name, prototype, new Needs()), mode)));
            }
        }
    }

    private void add(Member member) {
        String name = member.entity.name();
        Member earlier = members.get(name);
        if (member.entity instanceof CFragment.Variable block
                && block.linkage() == Linkage.COMMON
                && earlier != null
                && earlier.entity instanceof CFragment.Variable other
                && other.isDefinition()) {
            members.put(
                    name,
                    new Member(new CFragment.Variable(name, other.storage().merge(block.storage())), Mode.EXPORTED));
        } else if (earlier == null || earlier.strength() < member.strength()) {
            // A definition takes its place in the order of definitions, not that of its first mention.
            members.remove(name);
            members.put(name, member);
        }
    }

    /** The text of the unit. */
    public byte[] finish() {
        Needs needs = new Needs();
        StringBuilder declarations = new StringBuilder("\n");
        StringBuilder variables = new StringBuilder("\n");
        StringBuilder functions = new StringBuilder();
        List<Member> used = used();
        Set<String> heldInData = new HashSet<>();
        for (Member member : used) {
            heldInData.addAll(member.entity instanceof CFragment.Variable ? member.entity.references() : List.of());
        }
        for (Member member : used) {
            if (member.isWeak() && !isAlone) {
                declarations
                        .append("#pragma weak ")
                        .append(Identifiers.of(member.entity.name()))
                        .append('\n');
            }
            if (member.entity instanceof CFragment.Function function) {
                function.needs().types().forEach(needs.types()::putIfAbsent);
                function.needs().helpers().forEach(needs.helpers()::putIfAbsent);
                write(member, function, declarations, functions);
            } else if (member.entity instanceof CFragment.Variable variable) {
                StaticStorage storage = new StaticStorage(variable, this::isFunction);
                if (storage.repeats()) {
                    needs.types().putIfAbsent(StaticStorage.REPEAT, StaticStorage.REPEAT);
                }
                write(member, storage, heldInData.contains(variable.name()), declarations, variables);
            }
        }
        StringBuilder helpers = new StringBuilder("\n");
        needs.helpers().values().forEach(helper -> Callees.resolve(helper + '\n', this::callee, helpers));
        StringBuilder out = new StringBuilder(PREAMBLE);
        needs.types().values().forEach(type -> out.append(type).append('\n'));
        out.append(declarations).append(helpers).append(castsCallees ? Helpers.AS_PROCEDURE + '\n' : "");
        return out.append(variables).append(functions).toString().getBytes(StandardCharsets.UTF_8);
    }

    private List<Member> used() {
        Set<String> reached = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>();
        members.forEach((name, member) -> pending.addAll(member.isRoot() ? List.of(name) : List.of()));
        for (String name = pending.poll(); name != null; name = pending.poll()) {
            if (reached.add(name)) {
                pending.addAll(requireNonNull(members.get(name)).entity.references());
            }
        }
        List<Member> used = new ArrayList<>(members.values());
        used.removeIf(member -> !reached.contains(member.entity.name()));
        return used;
    }

    private void write(
            Member member, CFragment.Function function, StringBuilder declarations, StringBuilder functions) {
        String storageClass = member.isStatic() ? "static " : "";
        declarations
                .append(function.isConstructor() ? "__attribute__((constructor)) " : "")
                .append(storageClass)
                .append(function.prototype().declare(Identifiers.of(function.name())))
                .append(label(member))
                .append(";\n");
        if (function.isDefinition()) {
            functions.append('\n').append(function.lineDirective()).append(storageClass);
            Callees.resolve(function.text(), this::callee, functions);
        }
    }

    private static void write(
            Member member,
            StaticStorage storage,
            boolean isNeededEarly,
            StringBuilder declarations,
            StringBuilder variables) {
        declarations.append(storage.type());
        if (isNeededEarly || !member.entity.isDefinition() || !label(member).isEmpty()) {
            declarations
                    .append(member.isStatic() ? "static " : "extern ")
                    .append(storage.declarator())
                    .append(label(member))
                    .append(";\n");
        }
        if (member.entity.isDefinition()) {
            variables
                    .append(member.isStatic() ? "static " : "")
                    .append(storage.declarator())
                    .append(storage.initializer())
                    .append(";\n");
        }
    }

    /** Restores a link name that cannot be an identifier. */
    private static String label(Member member) {
        String name = member.entity.name();
        return member.isStatic() || Identifiers.of(name).equals(name) ? "" : " __asm__(" + Literals.string(name) + ')';
    }

    private boolean isFunction(String symbol) {
        return requireNonNull(members.get(symbol)).entity instanceof CFragment.Function;
    }

    private String callee(String symbol, String assumed) {
        if (requireNonNull(members.get(symbol)).entity instanceof CFragment.Function function
                && function.prototype().accepts(assumed)) {
            return Identifiers.of(symbol);
        }
        castsCallees = true;
        return "((" + assumed + ")as_procedure((procedure)&" + Identifiers.of(symbol) + "))";
    }
}
