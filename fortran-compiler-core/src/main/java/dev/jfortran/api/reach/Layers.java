package dev.jfortran.api.reach;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The layers that all goals of one step share.
 *
 * @param scopes innermost first
 * @param intrinsic the intrinsic modules, whose code goes wherever it is needed
 * @param modulePath folders of module files besides those of the layers
 */
public record Layers(List<Layer> scopes, Layer intrinsic, List<Path> modulePath) {
    /** Whether {@code layer} belongs to one program alone. */
    public boolean isPrivate(Layer layer) {
        return layer != intrinsic && !scopes.contains(layer);
    }

    /** How far out a layer is: -1 for a program's own, then the scopes, then the intrinsic modules. */
    public int level(Layer layer) {
        return layer == intrinsic ? scopes.size() : scopes.indexOf(layer);
    }

    /**
     * Where code in {@code layer} looks for a module's entities: at home, outwards, and then inwards,
     * since a submodule may lie further in than its module.
     */
    List<Layer> seenFrom(Layer layer) {
        int level = level(layer);
        Set<Layer> order = new LinkedHashSet<>();
        order.add(layer);
        order.addAll(scopes.subList(Math.max(level, 0), scopes.size()));
        order.addAll(scopes);
        order.add(intrinsic);
        return new ArrayList<>(order);
    }

    /** The folders in which code in {@code layer} finds module files. */
    List<Path> modulePathOf(Layer layer) {
        Set<Path> path = new LinkedHashSet<>();
        for (Layer seen : seenFrom(layer)) {
            path.addAll(seen.moduleDirectories());
        }
        path.addAll(modulePath);
        return new ArrayList<>(path);
    }
}
