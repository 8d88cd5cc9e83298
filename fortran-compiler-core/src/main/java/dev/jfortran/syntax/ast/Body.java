package dev.jfortran.syntax.ast;

import java.util.List;

/**
 * The inside of a program unit, each part in source order.
 *
 * <p>DATA and NAMELIST are always in the specification part, and FORMAT and ENTRY always in the
 * execution part, wherever they were written. So are statement functions: only declarations can
 * tell them from assignments to array elements, so they are the first Assignments there.
 *
 * @param end the range of the END statement
 */
public record Body(
        List<Decl> specification, List<Statement> execution, List<ProgramUnit.Subprogram> contained, long end) {}
