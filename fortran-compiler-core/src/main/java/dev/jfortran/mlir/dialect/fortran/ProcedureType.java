package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Type;

/** The address of a procedure, whatever its signature. */
public enum ProcedureType implements Type {
    ADDRESS;

    @Override
    public void print(StringBuilder out) {
        out.append("!fortran.procedure");
    }
}
