package dev.jfortran.api.reach;

import dev.jfortran.api.analysis.Reporting;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.diagnostics.Severity;
import dev.jfortran.semantics.call.Mismatch;
import dev.jfortran.semantics.global.CommonLayout;
import dev.jfortran.semantics.global.GlobalFacts;
import dev.jfortran.semantics.global.GlobalMessage;
import dev.jfortran.semantics.global.Signature;
import dev.jfortran.source.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Warns where the files of a program disagree about an external procedure or a common block. */
public final class GlobalChecks {
    private final Layers layers;
    private final Set<Member> checked = new HashSet<>();
    private final Map<String, Diagnostic> warnings = new LinkedHashMap<>();

    private record Declared(Member member, CommonLayout layout) {}

    private GlobalChecks(Layers layers) {
        this.layers = layers;
    }

    /** The warnings about the code that is being built, and not about its dependencies, once the goals are reached. */
    public static List<Diagnostic> run(Layers layers, List<Goal> goals) {
        GlobalChecks checks = new GlobalChecks(layers);
        for (Goal goal : goals) {
            checks.check(goal);
        }
        return List.copyOf(checks.warnings.values());
    }

    private void check(Goal goal) {
        List<Member> own = new ArrayList<>();
        List<Member> outer = new ArrayList<>();
        for (Member member : goal.reached()) {
            GlobalFacts facts = member.outline().facts();
            boolean isOwn = member.layer() == goal.own()
                    || member.layer() == layers.scopes().get(0);
            if (!facts.commons().isEmpty() || (isOwn && !facts.references().isEmpty())) {
                (isOwn ? own : outer).add(member);
            }
        }
        own.sort(Member.ORDER);
        outer.sort(Member.ORDER);
        Map<String, Declared> commons = new HashMap<>();
        for (Member member : outer) {
            for (CommonLayout layout : member.outline().facts().commons()) {
                commons.putIfAbsent(layout.name(), new Declared(member, layout));
            }
        }
        for (Member member : own) {
            checkCommons(member, commons);
            if (checked.add(member)) {
                checkReferences(member);
            }
        }
    }

    private void checkCommons(Member member, Map<String, Declared> commons) {
        for (CommonLayout layout : member.outline().facts().commons()) {
            Declared first = commons.putIfAbsent(layout.name(), new Declared(member, layout));
            Mismatch mismatch = first == null ? null : layout.mismatch(first.layout);
            if (first != null && mismatch != null) {
                warn(
                        member,
                        mismatch,
                        first.member.part().position(first.layout.range()),
                        GlobalMessage.DECLARED_HERE,
                        "");
            }
        }
    }

    /** Semantics has checked the references within a file. */
    private void checkReferences(Member caller) {
        Map<String, Member> definers = new HashMap<>();
        for (Member used : caller.uses()) {
            for (Signature definition : used.outline().facts().definitions()) {
                if (!used.part().source().equals(caller.part().source())) {
                    definers.put(definition.name(), used);
                }
            }
        }
        for (Signature reference : caller.outline().facts().references()) {
            Member definer = definers.get(reference.name());
            if (definer != null) {
                checkReference(caller, reference, definer);
            }
        }
    }

    private void checkReference(Member caller, Signature reference, Member definer) {
        for (Signature definition : definer.outline().facts().definitions()) {
            Mismatch mismatch = definition.name().equals(reference.name()) ? reference.mismatch(definition) : null;
            if (mismatch != null) {
                warn(
                        caller,
                        mismatch,
                        definer.part().position(definition.range()),
                        GlobalMessage.DEFINED_HERE,
                        definition.name());
            }
        }
    }

    private void warn(Member member, Mismatch mismatch, Position other, GlobalMessage note, String name) {
        Part part = member.part();
        if (Reporting.isShown(mismatch.message().group(), part.options())) {
            var warning = Reporting.at(
                            Severity.WARNING,
                            part.position(mismatch.range()),
                            mismatch.message(),
                            mismatch.arguments().toArray())
                    .withNote(Reporting.at(Severity.NOTE, other, note, name));
            for (Diagnostic shown : Reporting.select(List.of(warning), part.options())) {
                warnings.putIfAbsent(shown.text(), shown);
            }
        }
    }
}
