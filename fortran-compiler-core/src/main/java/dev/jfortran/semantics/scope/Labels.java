package dev.jfortran.semantics.scope;

import dev.jfortran.asr.SymbolRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The statement labels of a subprogram or main program. */
public interface Labels {

    /** Notes a branch to a label, which is checked once the whole body is known, and returns the label. */
    int branchTo(int label, long range);

    /** The text of a FORMAT statement, with its outer parentheses; null, after an error, if the label is not one's. */
    @Nullable
    String format(int label, long range);

    /** The labels of the FORMAT statements that ASSIGN statements give to a variable. */
    List<Integer> assignedFormats(SymbolRef variable);
}
