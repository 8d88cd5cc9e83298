package dev.jfortran.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression, or one of the forms that stand in the place of one in certain lists. */
public sealed interface Expression extends Node {
    <R> R accept(Visitor<R> visitor);

    /** An unsigned integer. The kind of any literal is an IntegerLiteral or a bare Reference. */
    record IntegerLiteral(
            long range, String digits, @Nullable Expression kind) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitIntegerLiteral(this);
        }
    }

    /** An unsigned real in lower case, whose exponent letter is e, d or q. */
    record RealLiteral(long range, String text, @Nullable Expression kind) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitRealLiteral(this);
        }
    }

    /** {@code (real, imaginary)}. The parser allows any expression as a part. */
    record ComplexLiteral(long range, Expression real, Expression imaginary) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitComplexLiteral(this);
        }
    }

    /** {@code .true.} or {@code .false.}. */
    record LogicalLiteral(
            long range, boolean value, @Nullable Expression kind) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitLogicalLiteral(this);
        }
    }

    /** The source bytes between the quotes, one to a {@code char}, with doubled quotes undone. */
    record CharacterLiteral(
            long range, String bytes, @Nullable Expression kind) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitCharacterLiteral(this);
        }
    }

    /** {@code 3Habc}. */
    record Hollerith(long range, String bytes) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitHollerith(this);
        }
    }

    /** {@code b'01'}, {@code o'17'} or {@code z'ff'}. */
    record BozLiteral(long range, int radix, String digits) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitBozLiteral(this);
        }
    }

    /** A name, a designator, a function reference or a structure constructor. */
    record Reference(long range, Name name, List<Part> parts) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitReference(this);
        }
    }

    /** {@code 'abc'(i:j)}. */
    record LiteralSubstring(
            long range,
            CharacterLiteral parent,
            @Nullable Expression lower,
            @Nullable Expression upper) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitLiteralSubstring(this);
        }
    }

    /** {@code (operand)}. */
    record Parentheses(long range, Expression operand) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitParentheses(this);
        }
    }

    /** PLUS, MINUS or NOT of one operand. */
    record Unary(long range, Operator operator, Expression operand) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitUnary(this);
        }
    }

    /** An intrinsic operator between two operands. */
    record Binary(long range, Operator operator, Expression left, Expression right) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitBinary(this);
        }
    }

    /** One or two operands of a defined operator, named as in {@code operator(.cross.)}. */
    record DefinedOperation(long range, Name operator, List<Expression> operands) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitDefinedOperation(this);
        }
    }

    /** {@code (c ? a : b)}. A longer chain nests in {@code whenFalse}, which is null for .NIL. */
    record Conditional(
            long range,
            Expression condition,
            Expression whenTrue,
            @Nullable Expression whenFalse) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitConditional(this);
        }
    }

    /** {@code [type :: values]}. */
    record ArrayConstructor(long range, @Nullable TypeSpec type, List<Expression> values) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitArrayConstructor(this);
        }
    }

    /** Only in an array constructor, an input/output list or a DATA statement. */
    record ImpliedDo(
            long range, List<Expression> items, @Nullable TypeSpec type, LoopControl control) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitImpliedDo(this);
        }
    }

    /** Only in a list: a section, a substring range, bounds, a CASE range or a deferred parameter. */
    record Triplet(
            long range,
            @Nullable Expression lower,
            @Nullable Expression upper,
            @Nullable Expression stride) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitTriplet(this);
        }
    }

    /** Only in a list: {@code *} as a unit, format, length, type parameter, cobound or rank. */
    record Star(long range) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitStar(this);
        }
    }

    /** Only as an actual argument: {@code *10}. */
    record AlternateReturn(long range, Label label) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitAlternateReturn(this);
        }
    }

    /** {@code %val(x)} or {@code %ref(x)}, valid only as an actual argument, or {@code %loc(x)}. */
    record ArgumentFunction(long range, Name function, Expression operand) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitArgumentFunction(this);
        }
    }

    /** One method for each kind of Expression. */
    interface Visitor<R> {
        R visitIntegerLiteral(IntegerLiteral node);

        R visitRealLiteral(RealLiteral node);

        R visitComplexLiteral(ComplexLiteral node);

        R visitLogicalLiteral(LogicalLiteral node);

        R visitCharacterLiteral(CharacterLiteral node);

        R visitHollerith(Hollerith node);

        R visitBozLiteral(BozLiteral node);

        R visitReference(Reference node);

        R visitLiteralSubstring(LiteralSubstring node);

        R visitParentheses(Parentheses node);

        R visitUnary(Unary node);

        R visitBinary(Binary node);

        R visitDefinedOperation(DefinedOperation node);

        R visitConditional(Conditional node);

        R visitArrayConstructor(ArrayConstructor node);

        R visitImpliedDo(ImpliedDo node);

        R visitTriplet(Triplet node);

        R visitStar(Star node);

        R visitAlternateReturn(AlternateReturn node);

        R visitArgumentFunction(ArgumentFunction node);
    }
}
