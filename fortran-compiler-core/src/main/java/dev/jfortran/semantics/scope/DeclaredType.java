package dev.jfortran.semantics.scope;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.LengthForm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a type-spec says: a scalar type, and those of its parameters that the type itself cannot hold.
 *
 * @param length the character length, if its form is Computed
 * @param lengthParameters the values of a derived type's LEN parameters; Absent for {@code *}, Deferred for {@code :}
 */
public record DeclaredType(
        DataType type, LengthForm lengthForm, @Nullable Expr length, List<Expr> lengthParameters) {

    public static DeclaredType of(DataType type) {
        return new DeclaredType(type, LengthForm.FIXED, null, List.of());
    }
}
