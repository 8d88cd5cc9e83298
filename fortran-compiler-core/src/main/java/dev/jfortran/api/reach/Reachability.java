package dev.jfortran.api.reach;

import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.store.Definition;
import dev.jfortran.source.Position;
import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Follows references from the roots of each goal. A member is lowered once, on any thread, when the
 * first goal reaches it; each goal then resolves its references through its own layers.
 */
public final class Reachability {
    private final Layers layers;
    private final Lowering lowering;
    private final Workers workers;

    /** The goals that wait for each member that is being lowered. */
    private final Map<Member, List<Goal>> waiting = new HashMap<>();

    private final Set<Member> outlined = new HashSet<>();
    private final Set<String> errors = new TreeSet<>();

    public Reachability(Layers layers, Lowering lowering, int jobs) {
        this.layers = layers;
        this.lowering = lowering;
        workers = new Workers(jobs);
    }

    /**
     * Fills in what the goals reach, and returns the errors met on the way.
     *
     * @param foreignNames the link names that objects and libraries define or refer to
     */
    public List<Diagnostic> run(List<Goal> goals, Set<String> foreignNames) throws IOException {
        for (Goal goal : goals) {
            start(goal, foreignNames);
        }
        workers.await();
        return finish(goals);
    }

    private synchronized void start(Goal goal, Set<String> foreignNames) {
        List<Layer> view = viewOf(goal);
        for (Layer layer : view) {
            boolean whole = goal.kind() != Goal.Kind.EXECUTABLE
                    && layer == layers.scopes().get(0);
            for (Member member : layer.members()) {
                if (whole || (goal.kind().isLinked() && member.definition().alwaysLinked())) {
                    addRoot(goal, view, member);
                }
            }
        }
        for (String name : goal.kind().isLinked() ? foreignNames : Set.<String>of()) {
            Member member = find(name, view);
            if (member != null) {
                goal.exported().add(member);
            }
        }
        List<Member> roots = new ArrayList<>(goal.exported());
        roots.sort(Member.ORDER);
        reach(goal, roots);
    }

    private void addRoot(Goal goal, List<Layer> view, Member member) {
        List<String> names = member.definition().linkNames();
        // What is overridden further in is no root.
        if (names.isEmpty() || find(names.get(0), view) == member) {
            goal.exported().add(member);
        }
    }

    private void reach(Goal goal, List<Member> members) {
        Deque<Member> pending = new ArrayDeque<>(members);
        for (Member member = pending.poll(); member != null; member = pending.poll()) {
            if (!goal.reached().add(member)) {
                continue;
            }
            if (outlined.contains(member)) {
                pending.addAll(resolveReferences(goal, member));
            } else {
                waiting.computeIfAbsent(member, this::startLowering).add(goal);
            }
        }
    }

    private List<Goal> startLowering(Member member) {
        workers.add(() -> lowered(member, lowering.outline(member)));
        return new ArrayList<>();
    }

    private synchronized void lowered(Member member, @Nullable Diagnostic error) {
        if (error != null) {
            errors.add(error.text());
            return;
        }
        outlined.add(member);
        for (Goal goal : Objects.requireNonNull(waiting.remove(member))) {
            reach(goal, resolveReferences(goal, member));
        }
    }

    private List<Member> resolveReferences(Goal goal, Member user) {
        List<Layer> byLinkName = viewOf(goal);
        List<Layer> byPath = layers.seenFrom(user.layer());
        byPath.add(goal.own());
        List<Member> needed = new ArrayList<>();
        for (String key : user.outline().references().keySet()) {
            Member used = find(key, Definition.isPath(key) ? byPath : byLinkName);
            if (used != null
                    && (goal.kind().isLinked()
                            || used.layer() == layers.scopes().get(0)
                            || used.layer() == layers.intrinsic())) {
                user.uses().add(used);
                needed.add(used);
            }
        }
        return needed;
    }

    private List<Layer> viewOf(Goal goal) {
        return layers.seenFrom(goal.own());
    }

    /** The member that a name means; null leaves the name to the linker. */
    private @Nullable Member find(String key, List<Layer> view) {
        for (Layer layer : view) {
            List<Member> providers = layer.providers(key);
            if (!providers.isEmpty()) {
                return providers.size() == 1 ? providers.get(0) : choose(providers);
            }
            if (layer.definesForeign(key)) {
                return null;
            }
        }
        return null;
    }

    /** A module file whose source has gone may lie beside that of its successor, and yields to it. */
    private Member choose(List<Member> providers) {
        List<Member> current = providers.stream()
                .filter(member -> member.part().refusal() == null)
                .sorted(Member.ORDER)
                .toList();
        if (current.size() > 1) {
            Member second = current.get(1);
            report(
                    second,
                    second.kind() == Definition.Kind.PROGRAM
                            ? ReachMessage.SECOND_MAIN_PROGRAM
                            : ReachMessage.DEFINED_TWICE,
                    second.definition().ref().sourceName(),
                    current.get(0));
        }
        return current.isEmpty() ? providers.get(0) : current.get(0);
    }

    private synchronized List<Diagnostic> finish(List<Goal> goals) {
        for (Goal goal : goals) {
            checkPrivateModules(goal);
        }
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (String text : errors) {
            diagnostics.add(new Diagnostic(true, text));
        }
        return diagnostics;
    }

    /** One program cannot hold two modules of one name, whose symbols would be the same. */
    private void checkPrivateModules(Goal goal) {
        for (Member member : goal.own().members()) {
            for (String path : member.definition().paths()) {
                Member other = find(path, layers.scopes());
                if (other != null
                        && goal.reached().contains(member)
                        && goal.reached().contains(other)) {
                    report(
                            member,
                            ReachMessage.MODULE_CLASH,
                            member.definition().ref().root().name(),
                            other);
                }
            }
        }
    }

    private void report(Member member, ReachMessage message, String name, Member other) {
        Position place = other.part().position(other.definition().range());
        errors.add(member.part()
                .error(member.definition().range(), message, name, place)
                .text());
    }
}
