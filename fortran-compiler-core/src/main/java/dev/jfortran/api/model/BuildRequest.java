package dev.jfortran.api.model;

import dev.jfortran.api.options.LinkOptions;
import java.util.List;

/**
 * Programs and libraries to generate and link together, sharing their units.
 *
 * @param scopes innermost first, and at least one: an external procedure overrides one of the same
 *     name in a later scope. The programs' own units are kept with the first
 */
public record BuildRequest(List<Target> targets, List<Scope> scopes, LinkOptions link) {}
