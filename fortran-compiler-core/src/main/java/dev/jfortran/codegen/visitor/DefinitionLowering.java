package dev.jfortran.codegen.visitor;

import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.unit.Globals;
import dev.jfortran.codegen.unit.Procedures;
import dev.jfortran.codegen.unit.TypeDefinitions;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.asr.SymbolOp;
import java.util.List;

/** What each kind of symbol defines. One that has neither code nor storage defines nothing. */
final class DefinitionLowering implements SymbolOp.Lowering<Boolean> {
    private final ModuleContext module;
    private final Procedures procedures;

    DefinitionLowering(ModuleContext module, Procedures procedures) {
        this.module = module;
        this.procedures = procedures;
    }

    Operation prototype(SymbolOp.Procedure procedure) {
        return procedures.prototype(procedure);
    }

    @Override
    public Boolean lower(SymbolOp.Program op) {
        module.addExternalUnit(op.self());
        procedures.emit(op);
        return true;
    }

    @Override
    public Boolean lower(SymbolOp.Module op) {
        return all(op.symbols());
    }

    @Override
    public Boolean lower(SymbolOp.Submodule op) {
        return all(op.symbols());
    }

    @Override
    public Boolean lower(SymbolOp.BlockData op) {
        module.addExternalUnit(op.self());
        return all(op.symbols().stream()
                .filter(symbol -> symbol instanceof SymbolOp.StorageBlock)
                .toList());
    }

    private boolean all(List<SymbolOp> symbols) {
        for (SymbolOp symbol : symbols) {
            if (!(symbol instanceof SymbolOp.TypeDefinition type && type.instanceOf() != null)) {
                module.visitors().visitDefinition(symbol, module);
            }
        }
        return true;
    }

    @Override
    public Boolean lower(SymbolOp.Procedure op) {
        boolean hasBody = switch (op.form()) {
            case EXTERNAL, IN_MODULE, INTERNAL, INTRINSIC_WRAPPER -> op.entryOf() == null;
            default -> false;
        };
        if (op.form() == ProcedureForm.EXTERNAL) {
            module.addExternalUnit(op.self());
        }
        if (hasBody) {
            module.visitors().visitPrototype(op, module);
            procedures.emit(op);
        }
        return true;
    }

    @Override
    public Boolean lower(SymbolOp.Variable op) {
        if (op.storage() == Storage.SAVED) {
            Globals.define(module, module.symbols().variable(op.self()));
        }
        return true;
    }

    @Override
    public Boolean lower(SymbolOp.StorageBlock op) {
        Globals.define(module, (Symbol.StorageBlock) module.symbols().get(op.self()));
        return true;
    }

    @Override
    public Boolean lower(SymbolOp.TypeDefinition op) {
        Symbol.TypeDefinition type = module.symbols().typeDefinition(op.self());
        if (type.instanceOf() != null || type.parameters().stream().allMatch(TypeParameter::isLength)) {
            TypeDefinitions.define(module, type);
        }
        return true;
    }

    @Override
    public Boolean lower(SymbolOp.StatementFunction op) {
        return true;
    }

    @Override
    public Boolean lower(SymbolOp.Generic op) {
        return true;
    }

    @Override
    public Boolean lower(SymbolOp.Namelist op) {
        return true;
    }

    @Override
    public Boolean lower(SymbolOp.Intrinsic op) {
        return true;
    }
}
