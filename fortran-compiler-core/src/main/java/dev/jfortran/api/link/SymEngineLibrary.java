package dev.jfortran.api.link;

import static java.util.Objects.requireNonNull;

import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.options.LinkOptions;
import dev.jfortran.api.reach.Goal;
import dev.jfortran.api.reach.Member;
import dev.jfortran.api.reach.ReachMessage;
import dev.jfortran.asr.Symbolic;
import dev.jfortran.source.Ranges;
import dev.jfortran.toolchain.Host;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds SymEngine for the programs and libraries that use symbolic expressions. */
final class SymEngineLibrary {
    static final String NAME = "symengine";

    private SymEngineLibrary() {}

    /** The first of a goal's members that calls SymEngine, or null. */
    static @Nullable Member firstUser(Goal goal) {
        String key = Symbolic.TYPE_NAME.toString();
        Member first = null;
        for (Member member : goal.reached()) {
            if (member.outline().references().containsKey(key)
                    && (first == null || Member.ORDER.compare(member, first) < 0)) {
                first = member;
            }
        }
        return first;
    }

    /** Arguments for the linker that take the library only if something calls it; none if it is not there. */
    static List<String> arguments(LinkOptions link) {
        return Host.findLibrary(NAME, link.directories()) == null ? List.of() : List.of("--as-needed", "-l" + NAME);
    }

    /** The error for a member that needs the library when it is not there. */
    static Diagnostic missing(Member user) {
        long range = requireNonNull(user.outline().references().get(Symbolic.TYPE_NAME.toString()));
        return user.part().error(range == Ranges.NONE ? user.definition().range() : range, ReachMessage.NO_SYMENGINE);
    }
}
