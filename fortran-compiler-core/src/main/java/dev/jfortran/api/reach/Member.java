package dev.jfortran.api.reach;

import dev.jfortran.api.store.Definition;
import dev.jfortran.backend.Code;
import java.lang.ref.SoftReference;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A definition in a layer, and what has been found out about it so far. */
public final class Member {
    /** An order that depends neither on threads nor on where the project lies. */
    public static final Comparator<Member> ORDER = (a, b) -> {
        int bySource = a.part.source().compareTo(b.part.source());
        return bySource != 0 ? bySource : a.definition.ref().compareTo(b.definition.ref());
    };

    private final Layer layer;
    private final Part part;
    private final Definition definition;
    private final Set<Member> uses = new HashSet<>();
    private volatile @Nullable Outline outline;

    /** Soft, since code can be lowered again: a large build then slows down, but fits its heap. */
    private volatile SoftReference<@Nullable Code> fragment = new SoftReference<>(null);

    Member(Layer layer, Part part, Definition definition) {
        this.layer = layer;
        this.part = part;
        this.definition = definition;
    }

    public Layer layer() {
        return layer;
    }

    public Part part() {
        return part;
    }

    public Definition definition() {
        return definition;
    }

    public Definition.Kind kind() {
        return definition.kind();
    }

    /** What it refers to in any of the goals that reach it. Complete once reachability is. */
    public Set<Member> uses() {
        return uses;
    }

    /** Known for every member that was reached without error. */
    public Outline outline() {
        return Objects.requireNonNull(outline);
    }

    /** Its code, if that is at hand; it is not if the outline came from an earlier build. */
    @Nullable
    Code fragment() {
        return fragment.get();
    }

    void lowered(Outline newOutline, @Nullable Code code) {
        outline = newOutline;
        fragment = new SoftReference<>(code);
    }
}
