package dev.jfortran.api.pending;

import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.asr.SymbolOp;
import java.util.List;
import java.util.Map;

public final class CodeGenDriver {
    public CodeGenDriver(SymbolSource s, DataLayout l, CodeGenOptions o) {
        throw new UnsupportedOperationException("code generation is not wired");
    }

    public static List<String> linkNames(Symbol s, SymbolSource y, CodeGenOptions o) {
        return List.of(s.self().toString());
    }

    public void emit(SymbolOp op) {}

    public void finish() {}

    public void verify() {}

    public IrModule freeze() {
        return new IrModule();
    }

    public Map<SymbolRef, Long> references() {
        return Map.of();
    }
}
