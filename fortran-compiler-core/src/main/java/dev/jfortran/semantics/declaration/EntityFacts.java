package dev.jfortran.semantics.declaration;

import dev.jfortran.asr.SymbolRef;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.syntax.ast.ArraySpec;
import dev.jfortran.syntax.ast.Attribute;
import dev.jfortran.syntax.ast.DataValue;
import dev.jfortran.syntax.ast.Decl;
import dev.jfortran.syntax.ast.Entity;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.Statement;
import dev.jfortran.syntax.ast.TypeSpec;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the statements of a specification part have said so far about a data object, a component or a procedure. */
final class EntityFacts {
    final Set<Attribute.Kind> attributes = EnumSet.noneOf(Attribute.Kind.class);

    @Nullable
    TypeSpec type;

    @Nullable
    Expression length;

    @Nullable
    ArraySpec shape;

    @Nullable
    ArraySpec coshape;

    @Nullable
    Expression value;

    @Nullable
    Expression target;

    @Nullable
    Attribute bind;

    @Nullable
    Name passedObject;

    /** The values between the slashes after a component's name. */
    List<DataValue> slashedValues = List.of();

    /** The name in the parentheses of a PROCEDURE statement. */
    @Nullable
    Name interfaceName;

    /** The interface body of a dummy procedure or a procedure pointer. */
    @Nullable
    SymbolRef interfaceBody;

    Statement.@Nullable Assignment statementFunction;

    /** The Cray pointer of a pointee. */
    @Nullable
    SymbolRef crayPointer;

    boolean isCrayPointer;
    boolean isDummy;
    boolean isResult;
    boolean isComponent;
    boolean inCommon;
    boolean equivalenced;
    boolean inData;

    /** No specification statement names it. */
    boolean undeclared;

    boolean usedAsData;
    boolean usedAsFunction;
    boolean usedAsSubroutine;

    boolean has(Attribute.Kind attribute) {
        return attributes.contains(attribute);
    }

    boolean isInitialized() {
        return value != null || target != null || inData;
    }

    /** Whether, as a procedure, it is one whose address is a value. */
    boolean mayBeProcedureVariable() {
        return isDummy || has(Attribute.Kind.POINTER) || crayPointer != null;
    }

    /** Whether nothing rules out that it is a procedure with an implicit interface. */
    boolean mayBeProcedure() {
        for (Attribute.Kind attribute : attributes) {
            if (attribute != Attribute.Kind.OPTIONAL) {
                return false;
            }
        }
        return shape == null
                && coshape == null
                && statementFunction == null
                && crayPointer == null
                && !(isInitialized()
                        || isCrayPointer
                        || isResult
                        || isComponent
                        || inCommon
                        || equivalenced
                        || usedAsData);
    }

    /** Adds an attribute, from a declaration or from a statement of its own. */
    void add(Attribute attribute, Name name, Diagnostics diagnostics) {
        switch (attribute.kind()) {
            case DIMENSION -> setShape(attribute.shape(), name, diagnostics);
            case CODIMENSION -> coshape = attribute.shape() == null ? coshape : attribute.shape();
            default -> {
                // Old code often saves a variable twice, which does no harm.
                if (!attributes.add(attribute.kind()) && attribute.kind() != Attribute.Kind.SAVE) {
                    diagnostics.error(
                            name.range(),
                            DeclarationMessage.DUPLICATE_ATTRIBUTE,
                            name.text(),
                            AttributeRules.spelling(attribute.kind()));
                }
                if (attribute.kind() == Attribute.Kind.BIND) {
                    bind = attribute;
                } else if (attribute.kind() == Attribute.Kind.PASS) {
                    passedObject = attribute.name();
                }
            }
        }
    }

    /** Adds a statement's attributes, and what follows the name of one of its entities. */
    void add(Entity entity, List<Attribute> shared, Diagnostics diagnostics) {
        Name name = entity.name();
        for (Attribute attribute : shared) {
            if (attribute.kind() != Attribute.Kind.DIMENSION || entity.shape() == null) {
                add(attribute, name, diagnostics);
            }
        }
        setShape(entity.shape(), name, diagnostics);
        coshape = entity.coshape() == null ? coshape : entity.coshape();
        length = entity.length() == null ? length : entity.length();
        if (entity.value() != null || entity.target() != null) {
            if (value != null || target != null) {
                diagnostics.error(name.range(), DeclarationMessage.DUPLICATE_INITIALIZATION, name.text());
            }
            value = entity.value();
            target = entity.target();
        }
    }

    void setType(TypeSpec spec, Name name, Diagnostics diagnostics) {
        if (type != null) {
            diagnostics
                    .error(name.range(), DeclarationMessage.DUPLICATE_TYPE, name.text())
                    .note(type.range(), DeclarationMessage.PREVIOUS_DECLARATION);
        } else {
            type = spec;
        }
    }

    /** Adds what a PROCEDURE statement says before its list of entities. */
    void setInterface(Decl.ProcedureDeclaration statement, Name name, Diagnostics diagnostics) {
        add(new Attribute(statement.range(), Attribute.Kind.EXTERNAL, null, null, null), name, diagnostics);
        interfaceName = statement.interfaceName();
        if (statement.type() != null) {
            setType(statement.type(), name, diagnostics);
        }
    }

    private void setShape(@Nullable ArraySpec spec, Name name, Diagnostics diagnostics) {
        if (spec != null && shape != null) {
            diagnostics.error(name.range(), DeclarationMessage.DUPLICATE_ATTRIBUTE, name.text(), "DIMENSION");
        } else if (spec != null) {
            shape = spec;
        }
    }
}
