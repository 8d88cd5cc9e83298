package dev.jfortran.api.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The header of a {@code .mod} or {@code .smod} file.
 *
 * @param parent the module or submodule that a submodule extends
 * @param interfaceHash changes whenever users of this file must be analysed again
 * @param requires the non-intrinsic modules used, with the interface hashes they had
 */
public record ModuleHeader(
        ModuleId id,
        @Nullable ModuleId parent,
        boolean hasSubmodules,
        String interfaceHash,
        Map<ModuleId, String> requires) {}
