package dev.jfortran.api.link;

import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.options.LinkOptions;
import dev.jfortran.api.reach.Goal;
import dev.jfortran.api.reach.Layer;
import dev.jfortran.api.reach.Layers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * All that one whole-program step starts from.
 *
 * @param objects each scope's compiled C
 * @param foreignNames the link names that those objects and the libraries define or refer to
 */
public record Plan(
        Layers layers, List<Goal> goals, List<List<Path>> objects, LinkOptions link, Set<String> foreignNames) {
    /** The back end of the innermost source. It serves all the others, so that any of them can share a unit. */
    public CompileOptions.Backend backend() {
        List<Layer> inwardsFirst = new ArrayList<>();
        goals.forEach(goal -> inwardsFirst.add(goal.own()));
        inwardsFirst.addAll(layers.scopes());
        for (Layer layer : inwardsFirst) {
            if (!layer.members().isEmpty()) {
                return layer.members().get(0).part().options().code().backend();
            }
        }
        return CompileOptions.Backend.MLIR_NEW;
    }
}
