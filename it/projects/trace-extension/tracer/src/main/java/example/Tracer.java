package example;

import dev.jfortran.codegen.CodeGenExtension;
import dev.jfortran.codegen.emit.CodeGenVisitor;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.FallThroughVisitor;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.SymbolOp;
import java.util.List;
import java.util.ResourceBundle;

/** Makes each procedure print its name when it is entered. */
public final class Tracer extends FallThroughVisitor implements CodeGenExtension {
    private final String prefix = ResourceBundle.getBundle("tracer").getString("prefix");

    @Override
    public List<CodeGenVisitor> visitors() {
        return List.of(this);
    }

    @Override
    public boolean visitBody(SymbolOp owner, List<StmtOp> body, Context context) {
        if (!(owner instanceof SymbolOp.Procedure procedure)) {
            return false;
        }
        String message = prefix + " " + procedure.self().sourceName();
        context.builder().call("puts", List.of(IntegerType.I32), List.of(context.text(message)));
        return context.module().visitors().after(this).visitBody(owner, body, context);
    }
}
