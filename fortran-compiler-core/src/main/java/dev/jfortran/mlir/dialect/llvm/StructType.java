package dev.jfortran.mlir.dialect.llvm;

import dev.jfortran.mlir.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The several results of a function, as one value. */
public record StructType(List<Type> members) implements Type {
    public StructType {
        members = List.copyOf(members);
    }

    @Override
    public void print(StringBuilder out) {
        out.append("!llvm.struct<(");
        for (int i = 0; i < members.size(); i++) {
            members.get(i).print(i == 0 ? out : out.append(", "));
        }
        out.append(")>");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StructType that && members.equals(that.members);
    }

    @Override
    public int hashCode() {
        return members.hashCode();
    }
}
