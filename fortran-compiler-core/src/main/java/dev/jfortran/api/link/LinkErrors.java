package dev.jfortran.api.link;

import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.reach.Goal;
import dev.jfortran.api.reach.Layer;
import dev.jfortran.api.reach.Layers;
import dev.jfortran.api.reach.Member;
import dev.jfortran.api.reach.ReachMessage;
import dev.jfortran.codegen.symbolic.SymEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Restates the linker's undefined symbols as errors at the place in the source that needs them. */
final class LinkErrors {
    private static final Pattern UNDEFINED = Pattern.compile("^undefined symbol: (.*)");

    private final Layers layers;
    private final Goal goal;

    LinkErrors(Layers layers, Goal goal) {
        this.layers = layers;
        this.goal = goal;
    }

    /** The errors in what a failed run of lld printed. */
    List<Diagnostic> explain(String printed) {
        List<Diagnostic> errors = new ArrayList<>();
        for (String message : printed.split("(?m)^\\S*lld: error: ", -1)) {
            Matcher undefined = UNDEFINED.matcher(message);
            Diagnostic explained = undefined.find() ? explainUndefined(undefined.group(1)) : null;
            if (explained != null) {
                errors.add(explained);
            } else if (!message.isBlank()) {
                errors.add(cannotLink(message.strip()));
            }
        }
        return errors.isEmpty() ? List.of(cannotLink("the linker stopped without a message")) : errors;
    }

    private @Nullable Diagnostic explainUndefined(String linkName) {
        if (linkName.equals("main")) {
            return cannotLink("there is no main program");
        } else if (SymEngine.declares(linkName)) {
            return cannotLink(ReachMessage.NO_SYMENGINE.format());
        }
        String path = goal.own().separateInterface(linkName);
        for (Layer scope : layers.scopes()) {
            path = path == null ? scope.separateInterface(linkName) : path;
        }
        if (path == null) {
            return atFirstUse(linkName, ReachMessage.UNDEFINED, linkName.replaceFirst("_$", ""));
        }
        Object[] names = {path.substring(path.lastIndexOf(':') + 1), path.split("[@:]", 2)[0]};
        Diagnostic located = atFirstUse(path, ReachMessage.NOT_IMPLEMENTED, names);
        return located != null
                ? located
                : Diagnostic.error(ReachMessage.NOT_IMPLEMENTED.format().formatted(names));
    }

    private @Nullable Diagnostic atFirstUse(String key, ReachMessage message, Object... arguments) {
        for (Member member : goal.reached().stream().sorted(Member.ORDER).toList()) {
            Long range = member.outline().references().get(key);
            if (range != null) {
                return member.part().error(range, message, arguments);
            }
        }
        return null;
    }

    private Diagnostic cannotLink(String reason) {
        return Diagnostic.error("cannot link " + goal.output() + ": " + reason);
    }
}
