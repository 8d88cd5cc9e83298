package dev.jfortran.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement or construct of a specification part. */
public sealed interface Decl extends Node {
    <R> R accept(Visitor<R> visitor);

    /** USE. */
    record Use(long range, Name module, Nature nature, boolean only, List<UseItem> items) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitUse(this);
        }
    }

    /** The module nature of a {@link Use}. */
    enum Nature {
        UNSPECIFIED,
        INTRINSIC,
        NON_INTRINSIC
    }

    /** {@code local => remote}. With no renaming the two are the same. */
    record UseItem(long range, Name local, Name remote) implements Node {}

    /** IMPORT. */
    record Import(long range, ImportKind kind, List<Name> names) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitImport(this);
        }
    }

    /** What follows the comma of an {@link Import}. */
    enum ImportKind {
        DEFAULT,
        ONLY,
        NONE,
        ALL
    }

    /** IMPLICIT NONE. With no list, {@code type} is true. */
    record ImplicitNone(long range, boolean type, boolean external) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitImplicitNone(this);
        }
    }

    /** One type of an IMPLICIT statement. */
    record Implicit(long range, TypeSpec type, List<LetterRange> letters) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitImplicit(this);
        }
    }

    /** {@code a-h}, or one letter twice. */
    record LetterRange(long range, char first, char last) implements Node {}

    /** Declares variables, named constants, function results, components or type parameters. */
    record TypeDeclaration(long range, TypeSpec type, List<Attribute> attributes, List<Entity> entities)
            implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitTypeDeclaration(this);
        }
    }

    /**
     * A statement that gives one attribute, such as DIMENSION, PARAMETER, PUBLIC or SAVE. A bare SAVE,
     * PUBLIC or PRIVATE has no entities.
     */
    record AttributeStatement(long range, Attribute attribute, List<Entity> entities) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitAttributeStatement(this);
        }
    }

    /** {@code procedure(interfaceName)} or {@code procedure(type)}, also as a component. */
    record ProcedureDeclaration(
            long range,
            @Nullable Name interfaceName,
            @Nullable TypeSpec type,
            List<Attribute> attributes,
            List<Entity> entities)
            implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitProcedureDeclaration(this);
        }
    }

    /**
     * A type definition.
     *
     * @param components TypeDeclarations, those of type parameters too, and ProcedureDeclarations
     */
    record DerivedType(
            long range,
            Name name,
            List<Attribute> attributes,
            List<Name> parameters,
            boolean sequence,
            boolean privateComponents,
            List<Decl> components,
            boolean privateBindings,
            List<Binding> bindings)
            implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitDerivedType(this);
        }
    }

    /**
     * An interface block.
     *
     * @param procedures the names in its PROCEDURE and MODULE PROCEDURE statements
     */
    record Interface(
            long range,
            boolean isAbstract,
            @Nullable Name generic,
            List<ProgramUnit.Subprogram> bodies,
            List<Name> procedures)
            implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitInterface(this);
        }
    }

    /** A GENERIC statement outside a type definition. */
    record Generic(long range, List<Attribute> attributes, Name generic, List<Name> procedures) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitGeneric(this);
        }
    }

    /** {@code enum, bind(c)}. */
    record Enumeration(long range, List<Entity> enumerators) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitEnumeration(this);
        }
    }

    /** One block of a COMMON statement. Blank common has no name. */
    record Common(long range, @Nullable Name block, List<Entity> objects) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitCommon(this);
        }
    }

    /** One set of an EQUIVALENCE statement. */
    record Equivalence(long range, List<Expression.Reference> objects) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitEquivalence(this);
        }
    }

    /** One group of a NAMELIST statement. */
    record Namelist(long range, Name group, List<Name> objects) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitNamelist(this);
        }
    }

    /** One set of a DATA statement. An object is a Reference or an ImpliedDo. */
    record Data(long range, List<Expression> objects, List<DataValue> values) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitData(this);
        }
    }

    /** {@code pointer (pointer, pointee)}. */
    record CrayPointer(long range, Name pointer, Entity pointee) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitCrayPointer(this);
        }
    }

    /** A declarative directive such as {@code !$omp threadprivate(x)}. */
    record Directive(long range, String sentinel, String text) implements Decl {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitDirective(this);
        }
    }

    /** One method for each kind of Decl. */
    interface Visitor<R> {
        R visitUse(Use node);

        R visitImport(Import node);

        R visitImplicitNone(ImplicitNone node);

        R visitImplicit(Implicit node);

        R visitTypeDeclaration(TypeDeclaration node);

        R visitAttributeStatement(AttributeStatement node);

        R visitProcedureDeclaration(ProcedureDeclaration node);

        R visitDerivedType(DerivedType node);

        R visitInterface(Interface node);

        R visitGeneric(Generic node);

        R visitEnumeration(Enumeration node);

        R visitCommon(Common node);

        R visitEquivalence(Equivalence node);

        R visitNamelist(Namelist node);

        R visitData(Data node);

        R visitCrayPointer(CrayPointer node);

        R visitDirective(Directive node);
    }
}
