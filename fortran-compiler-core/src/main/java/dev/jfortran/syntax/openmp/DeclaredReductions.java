package dev.jfortran.syntax.openmp;

import dev.jfortran.syntax.ast.Attribute;
import dev.jfortran.syntax.ast.Body;
import dev.jfortran.syntax.ast.Decl;
import dev.jfortran.syntax.ast.Entity;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.ProgramUnit;
import dev.jfortran.syntax.ast.Statement;
import dev.jfortran.syntax.ast.TypeSpec;
import java.util.ArrayList;
import java.util.List;

/** Restates DECLARE REDUCTION as subroutines of its scoping unit, which host and use association then carry. */
public final class DeclaredReductions {
    private DeclaredReductions() {}

    /** Adds the subroutines to those that the unit contains, and gives the declarations of their generic names. */
    public static List<Decl> expand(
            Decl.Reduction reduction, String unit, List<ProgramUnit> contained, boolean inModule) {
        List<Decl> generics = new ArrayList<>();
        generics.add(generic(
                reduction,
                Decl.Reduction.COMBINER,
                reduction.combiner(),
                List.of("omp_out", "omp_in"),
                unit,
                contained));
        if (reduction.initializer() != null) {
            generics.add(generic(
                    reduction,
                    Decl.Reduction.INITIALIZER,
                    reduction.initializer(),
                    List.of("omp_priv", "omp_orig"),
                    unit,
                    contained));
        }
        if (inModule) {
            Attribute access = new Attribute(reduction.range(), Attribute.Kind.PUBLIC, null, null, null);
            generics.replaceAll(each -> each instanceof Decl.Generic generic
                    ? new Decl.Generic(generic.range(), List.of(access), generic.generic(), generic.procedures())
                    : each);
        }
        return generics;
    }

    private static Decl generic(
            Decl.Reduction reduction,
            String role,
            Statement statement,
            List<String> dummyNames,
            String unit,
            List<ProgramUnit> contained) {
        long range = reduction.range();
        List<Name> dummies =
                dummyNames.stream().map(name -> new Name(range, name)).toList();
        List<Entity> entities =
                dummies.stream().map(dummy -> Entity.named(dummy, null)).toList();
        List<Name> specifics = new ArrayList<>();
        for (TypeSpec type : reduction.types()) {
            Name name = new Name(range, role + unit + ':' + contained.size());
            Body body = new Body(
                    List.of(new Decl.TypeDeclaration(range, ofDummy(type), List.of(), entities)),
                    List.of(statement),
                    List.of(),
                    range);
            contained.add(new ProgramUnit.Subprogram(
                    range, ProgramUnit.SubprogramKind.SUBROUTINE, name, List.of(), null, dummies, null, body));
            specifics.add(name);
        }
        return new Decl.Generic(
                range, List.of(), new Name(range, role + reduction.identifier().text()), List.copyOf(specifics));
    }

    /** A deferred length stands for any length here. */
    private static TypeSpec ofDummy(TypeSpec type) {
        return type instanceof TypeSpec.Intrinsic text && text.length() instanceof Expression.Triplet deferred
                ? new TypeSpec.Intrinsic(
                        text.range(), text.keyword(), text.kind(), new Expression.Star(deferred.range()), 0)
                : type;
    }
}
