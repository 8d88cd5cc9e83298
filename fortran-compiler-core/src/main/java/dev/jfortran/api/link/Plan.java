package dev.jfortran.api.link;

import dev.jfortran.api.options.LinkOptions;
import dev.jfortran.api.reach.Goal;
import dev.jfortran.api.reach.Layers;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * All that one whole-program step starts from.
 *
 * @param objects each scope's compiled C
 * @param foreignNames the link names that those objects and the libraries define or refer to
 */
public record Plan(
        Layers layers, List<Goal> goals, List<List<Path>> objects, LinkOptions link, Set<String> foreignNames) {}
