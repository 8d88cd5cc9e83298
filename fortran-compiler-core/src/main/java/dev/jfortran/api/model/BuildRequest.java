package dev.jfortran.api.model;

import dev.jfortran.api.options.LinkOptions;
import java.nio.file.Path;
import java.util.List;

/**
 * Programs and libraries to generate and link together, sharing their units.
 *
 * @param scopes innermost first, and at least one: an external procedure overrides one of the same
 *     name in a later scope. The programs' own units are kept with the first
 * @param modulePath folders of modules that no scope holds, and whose code {@code link} supplies
 */
public record BuildRequest(List<Target> targets, List<Scope> scopes, List<Path> modulePath, LinkOptions link) {}
