package dev.jfortran.backend.llvm;

import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.dialect.llvm.Access;

/** The metadata of a unit: alias classes, and line tables. */
final class Metadata {
    /** Stands for the number of a function's subprogram, which only its unit knows. IR text never holds it. */
    static final String SUBPROGRAM = "\0";

    /** The first number that {@link #SHARED} and {@link #LINE_TABLES} leave free. */
    static final int FIRST_FREE = 10;

    /** Two alias classes for the whole program, which stay true however functions are inlined. */
    static final String SHARED = """
      !0 = !{!"Fortran"}
      !1 = !{!"data", !0, i64 0}
      !2 = !{!"descriptor", !0, i64 0}
      !3 = !{!1, !1, i64 0}
      !4 = !{!2, !2, i64 0}
      """;

    /** Takes the file of the first function. */
    static final String LINE_TABLES = """
      !llvm.dbg.cu = !{!5}
      !llvm.module.flags = !{!6, !7}
      !6 = !{i32 2, !"Debug Info Version", i32 3}
      !7 = !{i32 7, !"Dwarf Version", i32 4}
      !8 = !DISubroutineType(types: !{})
      !5 = distinct !DICompileUnit(language: DW_LANG_Fortran95, producer: "jfortran", emissionKind: FullDebug, file: \
      """;

    private Metadata() {}

    static String tag(Access access) {
        return switch (access) {
            case DATA -> ", !tbaa !3";
            case DESCRIPTOR -> ", !tbaa !4";
            case VOLATILE -> "";
        };
    }

    static StringBuilder file(String name, StringBuilder out) {
        Printer.quote(name, out.append("!DIFile(directory: \".\", filename: "));
        return out.append(')');
    }

    static void subprogram(String name, Location.Source start, StringBuilder out) {
        Printer.quote(name, out.append('!').append(SUBPROGRAM).append(" = distinct !DISubprogram(name: "));
        file(start.file(), out.append(", file: "));
        out.append(", line: ").append(start.line()).append(", scopeLine: ").append(start.line());
        out.append(", type: !8, spFlags: DISPFlagDefinition, unit: !5)\n");
    }

    /** The text that gives the location of an instruction of the function that begins at {@code start}. */
    static String location(Location location, Location.Source start) {
        StringBuilder out = new StringBuilder();
        Location.Source position =
                location instanceof Location.Source source ? source : new Location.Source(start.file(), 0, 0);
        // LLVM refuses a column past 16 bits, and takes 0 for unknown.
        out.append(", !dbg !DILocation(line: ")
                .append(position.line())
                .append(", column: ")
                .append(position.column() > 0xFFFF ? 0 : position.column());
        if (position.file().equals(start.file())) {
            out.append(", scope: !").append(SUBPROGRAM).append(')');
        } else {
            file(
                            position.file(),
                            out.append(", scope: !DILexicalBlockFile(discriminator: 0, scope: !")
                                    .append(SUBPROGRAM)
                                    .append(", file: "))
                    .append("))");
        }
        return out.toString();
    }
}
