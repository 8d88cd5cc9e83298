package dev.jfortran.api.pending;

import dev.jfortran.asr.TranslationUnit;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.semantics.scope.LanguageOptions;
import dev.jfortran.semantics.scope.ModuleLoader;
import java.util.List;

public final class Analyzer {
    public static TranslationUnit analyse(
            dev.jfortran.syntax.ast.SourceFile f, ModuleLoader l, LanguageOptions o, Diagnostics d) {
        return new TranslationUnit(List.of());
    }
}
