package dev.jfortran.api.unit;

import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.reach.Goal;
import dev.jfortran.api.reach.Layer;
import dev.jfortran.api.reach.Layers;
import dev.jfortran.api.reach.Member;
import dev.jfortran.api.store.Definition.Kind;
import dev.jfortran.backend.Mode;
import dev.jfortran.toolchain.CodeFlags;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Decides the units of a step: which members go together, what each imports, and all linkage. */
public final class UnitPlanner {
    /** Bytes of LLVM IR that take LLVM about a second: long beside its start, short to wait for. */
    private static final long OPTIMIZED_UNIT_SIZE = 800_000;

    /** The same for optimized code that gains nothing from being together, which only makes an edit wait longer. */
    private static final long UNRELATED_UNIT_SIZE = 400_000;

    private static final long UNOPTIMIZED_UNIT_SIZE = 1_800_000;

    /** Bytes of LLVM IR above which a body would hardly ever be inlined. */
    private static final int IMPORT_SIZE = 12_000;

    private static final int IMPORT_DEPTH = 3;

    private final Layers layers;
    private final List<Goal> goals;
    private final List<Member> reached;
    private final Set<Member> exported = new HashSet<>();
    private final Set<Member> weak = new HashSet<>();

    /** The procedures that derived types refer to. */
    private final Set<Member> bound = new HashSet<>();

    public UnitPlanner(Layers layers, List<Goal> goals) {
        this.layers = layers;
        this.goals = goals;
        Set<Member> all = new HashSet<>();
        for (Goal goal : goals) {
            all.addAll(goal.reached());
            exported.addAll(goal.exported());
        }
        reached = new ArrayList<>(all);
        reached.sort(Member.ORDER);
        findOverridable();
        findTiedToOneProgram();
        findBound();
    }

    /** All the reached code as one unit, for an ordinary object. */
    public Unit asOneUnit(Path directory, CompileOptions options) {
        return unit(directory, flagsOf(options), reached, List.of());
    }

    /** The units, innermost layer first, which is the order in which weak definitions win. */
    public List<Unit> cut() {
        List<Piece> pieces = new ArrayList<>();
        for (Map.Entry<Layer, Map<String, List<Member>>> layer : group().entrySet()) {
            for (List<Member> group : layer.getValue().values()) {
                CodeFlags flags = flagsOf(group.get(0).part().options());
                for (List<Member> members : split(group, flags.optimization() > 0)) {
                    pieces.add(new Piece(
                            layer.getKey(),
                            flags,
                            members,
                            flags.optimization() == 0 ? List.of() : importsOf(layer.getKey(), members)));
                }
            }
        }
        for (Piece piece : pieces) {
            exportWhatOthersDefine(piece);
        }
        List<Unit> units = new ArrayList<>();
        for (Piece piece : pieces) {
            units.add(unit(piece.layer.objectDirectory(), piece.flags, piece.members, piece.imports));
        }
        return units;
    }

    private List<List<Member>> split(List<Member> group, boolean optimized) {
        Function<Member, String> name = member -> member.definition().ref().toString();
        ToIntFunction<Member> size = member -> member.outline().size();
        long limit = optimized ? OPTIMIZED_UNIT_SIZE : UNOPTIMIZED_UNIT_SIZE;
        List<List<Member>> pieces = new Partition<>(member -> member.part().source(), name, size, limit).split(group);
        if (!optimized) {
            return pieces;
        }
        Clusters<Member> clusters = new Clusters<>(name, Member::uses, size, UNRELATED_UNIT_SIZE);
        List<List<Member>> parts = new ArrayList<>();
        for (List<Member> piece : pieces) {
            // A call through a binding can be inlined within a unit, though it names no procedure.
            parts.addAll(Collections.disjoint(bound, piece) ? clusters.split(piece) : List.of(piece));
        }
        return parts;
    }

    private record Piece(Layer layer, CodeFlags flags, List<Member> members, List<Member> imports) {}

    /** Weak is what another definition may replace: in some program here, or in a library's user. */
    private void findOverridable() {
        boolean library = false;
        boolean unfinished = false;
        for (Goal goal : goals) {
            library |= goal.kind() == Goal.Kind.STATIC_LIBRARY || goal.kind() == Goal.Kind.SHARED_LIBRARY;
            unfinished |= goal.kind() != Goal.Kind.EXECUTABLE;
        }
        Map<String, Member> firstByName = new HashMap<>();
        for (Member member : reached) {
            if ((library && member.kind() == Kind.EXTERNAL_PROCEDURE)
                    || (unfinished && member.layer() == layers.intrinsic())) {
                weak.add(member);
            }
            for (String name : member.definition().linkNames()) {
                Member rival = firstByName.putIfAbsent(name, member);
                if (rival != null) {
                    weak.add(rival);
                    weak.add(member);
                }
            }
        }
        weak.removeIf(member -> layers.isPrivate(member.layer()));
    }

    /** What needs one program's own file would not link in another. Being weak, it is never guessed there. */
    private void findTiedToOneProgram() {
        Set<Member> tied = new HashSet<>(reached);
        tied.removeIf(member -> !layers.isPrivate(member.layer()));
        boolean grown = goals.size() > 1;
        while (grown) {
            grown = false;
            for (Member member : reached) {
                if (!Collections.disjoint(tied, member.uses()) && tied.add(member)) {
                    grown = true;
                    if (member.outline().sticky()) {
                        weak.add(member);
                    }
                }
            }
        }
    }

    private void findBound() {
        for (Member member : reached) {
            if (member.kind() == Kind.TYPE) {
                for (Member used : member.uses()) {
                    if (used.kind() != Kind.TYPE) {
                        bound.add(used);
                    }
                }
            }
        }
    }

    /** The reached members by the layer whose units hold them, and then by their code flags. */
    private Map<Layer, Map<String, List<Member>>> group() {
        Map<Layer, Map<String, List<Member>>> groups = new LinkedHashMap<>();
        for (Goal goal : goals) {
            groups.put(goal.own(), new TreeMap<>());
        }
        for (Layer scope : layers.scopes()) {
            groups.put(scope, new TreeMap<>());
        }
        for (Member member : reached) {
            Objects.requireNonNull(groups.get(homeOf(member)))
                    .computeIfAbsent(flagsKey(member), unused -> new ArrayList<>())
                    .add(member);
        }
        return groups;
    }

    /** A lone program shares nothing, so a small one becomes one unit that LLVM sees whole. */
    private Layer homeOf(Member member) {
        Layer layer = member.layer();
        Layer first = layers.scopes().get(0);
        boolean lone =
                goals.size() == 1 && layer.objectDirectory().equals(first.objectDirectory()) && !weak.contains(member);
        return lone || layer == layers.intrinsic() ? first : layer;
    }

    /** The small bodies that members call, nearest first. None comes from further in than the unit. */
    private List<Member> importsOf(Layer layer, List<Member> members) {
        String flags = flagsKey(members.get(0));
        Set<Member> seen = new HashSet<>(members);
        List<Member> imports = new ArrayList<>();
        List<Member> callers = members;
        for (int depth = 0; depth < IMPORT_DEPTH; depth++) {
            List<Member> callees = new ArrayList<>();
            for (Member caller : callers) {
                for (Member callee : caller.uses()) {
                    if (seen.add(callee)
                            && isImportable(callee)
                            && flagsKey(callee).equals(flags)
                            && isVisible(callee, layer)) {
                        callees.add(callee);
                    }
                }
            }
            imports.addAll(callees);
            callers = callees;
        }
        imports.sort(Member.ORDER);
        return imports;
    }

    private boolean isVisible(Member member, Layer from) {
        Layer home = homeOf(member);
        return layers.isPrivate(home)
                ? home == from
                : member.layer() == layers.intrinsic() || layers.level(home) >= layers.level(from);
    }

    private boolean isImportable(Member member) {
        boolean procedure = member.kind() == Kind.MODULE_PROCEDURE || member.kind() == Kind.EXTERNAL_PROCEDURE;
        // Every copy of an intrinsic module's procedure is the same, so a weak one can be inlined too.
        boolean fixed = !weak.contains(member) || member.layer() == layers.intrinsic();
        return procedure
                && fixed
                && member.outline().importable()
                && member.outline().size() <= IMPORT_SIZE;
    }

    private void exportWhatOthersDefine(Piece piece) {
        Set<Member> own = new HashSet<>(piece.members);
        for (List<Member> users : List.of(piece.members, piece.imports)) {
            for (Member user : users) {
                for (Member used : user.uses()) {
                    if (!own.contains(used)) {
                        exported.add(used);
                    }
                }
            }
        }
    }

    private Unit unit(Path directory, CodeFlags flags, List<Member> members, List<Member> imports) {
        Map<Member, Mode> contents = new LinkedHashMap<>();
        for (Member member : members) {
            boolean hidden = flags.optimization() > 0 && !exported.contains(member);
            contents.put(member, weak.contains(member) ? Mode.WEAK : hidden ? Mode.INTERNAL : Mode.EXPORTED);
        }
        for (Member member : imports) {
            contents.put(member, Mode.IMPORTED);
        }
        return new Unit(directory, flags, contents);
    }

    private static CodeFlags flagsOf(CompileOptions options) {
        return new CodeFlags(
                options.code().optimization(),
                options.code().cpu(),
                options.code().fuses());
    }

    private static String flagsKey(Member member) {
        CompileOptions.Code code = member.part().options().code();
        return code.optimization() + " " + code.debugInfo() + " " + code.cpu() + " " + code.fuses();
    }
}
