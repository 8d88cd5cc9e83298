package dev.jfortran.api.analysis;

import dev.jfortran.api.store.Definition;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.TranslationUnit;
import dev.jfortran.source.SourceMap;
import java.util.List;

/**
 * A source file that semantics has passed.
 *
 * @param symbols resolves its own symbols and those of the modules it uses
 */
public record CheckedFile(TranslationUnit tree, SymbolSource symbols, SourceMap sourceMap) {
    /** All that code is generated for, in source order. */
    public List<Definition> definitions() {
        return new DefinitionIndex(tree.units(), symbols).definitions();
    }
}
