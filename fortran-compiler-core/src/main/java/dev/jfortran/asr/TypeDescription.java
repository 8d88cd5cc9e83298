package dev.jfortran.asr;

/** Spells a type in Fortran's words. */
final class TypeDescription implements DataType.Visitor<String> {
    @Override
    public String visit(DataType.IntegerType type) {
        return "integer(" + type.kind() + ")";
    }

    @Override
    public String visit(DataType.RealType type) {
        return "real(" + type.kind() + ")";
    }

    @Override
    public String visit(DataType.ComplexType type) {
        return "complex(" + type.kind() + ")";
    }

    @Override
    public String visit(DataType.LogicalType type) {
        return "logical(" + type.kind() + ")";
    }

    @Override
    public String visit(DataType.CharacterType type) {
        String length = type.length() < 0 ? "*" : Long.toString(type.length());
        return "character(len=" + length + (type.kind() == 1 ? "" : ", kind=" + type.kind()) + ")";
    }

    @Override
    public String visit(DataType.DerivedType type) {
        return (type.polymorphic() ? "class(" : "type(") + type.definition().sourceName() + kindsOf(type.definition())
                + ")";
    }

    @Override
    public String visit(DataType.UnlimitedType type) {
        return "class(*)";
    }

    @Override
    public String visit(DataType.AssumedType type) {
        return "type(*)";
    }

    @Override
    public String visit(DataType.SymbolicType type) {
        return "type(symbolic_expr)";
    }

    @Override
    public String visit(DataType.ProcedureType type) {
        return "procedure";
    }

    @Override
    public String visit(DataType.ArrayType type) {
        return "rank-" + type.extents().size() + " array of " + type.element().accept(this);
    }

    @Override
    public String visit(DataType.AssumedRankType type) {
        return "assumed-rank array of " + type.element().accept(this);
    }

    @Override
    public String visit(DataType.BozType type) {
        return "BOZ constant";
    }

    @Override
    public String visit(DataType.NoType type) {
        return "no type";
    }

    @Override
    public String visit(DataType.ErrorType type) {
        return "unknown type";
    }

    /** The values of an instance's KIND parameters, which its name ends with. */
    private static String kindsOf(SymbolRef definition) {
        int mark = definition.name().indexOf(SymbolRef.KINDS);
        return mark < 0 ? "" : "(" + definition.name().substring(mark + SymbolRef.KINDS.length()) + ")";
    }
}
