package dev.jfortran.semantics.openmp;

import dev.jfortran.asr.ArrayForm;
import dev.jfortran.asr.Clause;
import dev.jfortran.asr.Sharing;
import dev.jfortran.asr.SharingKind;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.source.Ranges;
import dev.jfortran.syntax.ast.OpenMpClause;
import dev.jfortran.syntax.ast.OpenMpClause.Kind;
import dev.jfortran.syntax.ast.OpenMpLeaf;
import dev.jfortran.syntax.ast.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One leaf of a construct that is being analysed, within those around it. */
final class Region {
    final @Nullable Region outer;
    final OpenMpLeaf leaf;
    final Statement.OpenMp syntax;
    final List<Clause> clauses = new ArrayList<>();

    /** The variables that have a copy here. */
    final Map<SymbolRef, Sharing> copies = new LinkedHashMap<>();

    /** Those of COPYIN and COPYPRIVATE. */
    final List<Sharing> broadcasts = new ArrayList<>();

    /** The variables of the loops that it applies to. */
    final List<SymbolRef> loopVariables = new ArrayList<>();

    /** The variables that are in any data-sharing clause of the directive, or are those of its loops. */
    final Set<SymbolRef> listed;

    Region(@Nullable Region outer, OpenMpLeaf leaf, Statement.OpenMp syntax, Set<SymbolRef> listed) {
        this.outer = outer;
        this.leaf = leaf;
        this.syntax = syntax;
        this.listed = listed;
    }

    static boolean startsTeam(OpenMpLeaf leaf) {
        return leaf == OpenMpLeaf.PARALLEL || leaf == OpenMpLeaf.TEAMS;
    }

    /** Whether the variables that no clause lists get their attributes here. */
    static boolean hasDefaults(OpenMpLeaf leaf) {
        return leaf.takes(Kind.DEFAULT);
    }

    /** The keyword of its DEFAULT clause, or "". */
    String defaultSharing() {
        OpenMpClause clause = hasDefaults(leaf) ? syntax.clause(Kind.DEFAULT) : null;
        return clause == null ? "" : clause.keyword();
    }

    void addCopy(SharingKind kind, SymbolRef variable) {
        copies.putIfAbsent(variable, new Sharing(kind, variable, null, null));
    }

    /** Whether a variable is one of a BLOCK or a DO CONCURRENT within the construct that has this range. */
    static boolean declares(long construct, Symbol.Variable variable) {
        return variable.storage() == Storage.BLOCK_LOCAL && Ranges.start(variable.range()) > Ranges.start(construct);
    }

    /** Whether the name of a variable stands for another one here than outside. */
    boolean makesPrivate(Symbol.Variable variable) {
        return copies.containsKey(variable.self())
                || declares(syntax.range(), variable)
                || (defaultSharing().endsWith("private")
                        && !listed.contains(variable.self())
                        && variable.arrayForm() != ArrayForm.ASSUMED_SIZE);
    }
}
