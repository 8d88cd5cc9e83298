package dev.jfortran.semantics.declaration;

import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.table.Declaration;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.Statement;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An ENTRY statement: another procedure, which shares the scope of its subprogram (F2018 15.6.2.6). */
final class EntryDeclaration extends Declaration {
    private final SubprogramDeclaration subprogram;
    private final Statement.Entry node;
    private Symbol.@Nullable Procedure heading;

    EntryDeclaration(SubprogramDeclaration subprogram, SymbolRef ref, Statement.Entry node) {
        super(subprogram.host().symbols(), ref, node.name().range());
        this.subprogram = subprogram;
        this.node = node;
    }

    /** Declares the dummies and the result in the scope of the subprogram, whose heading this is. */
    void declareArguments(Symbol.Procedure master) {
        Set<ProcedureAttribute> traits = Headings.traits(subprogram.node().attributes());
        traits.remove(ProcedureAttribute.BIND_C);
        traits.addAll(Headings.traits(node.attributes()));
        Name result = master.result() == null ? null : Objects.requireNonNullElse(node.result(), node.name());
        Symbol.Procedure empty =
                Headings.empty(range(), ref(), master.form(), traits).withEntryOf(master.self());
        heading = Headings.declare(subprogram.scope(), node.dummies(), result, empty);
    }

    @Override
    protected Symbol resolve() {
        ScopingUnit scope = subprogram.scope();
        return Headings.withBinding(Objects.requireNonNull(heading), node.attributes(), scope);
    }
}
