package dev.jfortran.semantics.intrinsic;

import dev.jfortran.asr.ArithmeticOperator;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.LogicalOperator;
import dev.jfortran.asr.RelationalOperator;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.constant.Folder;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.query.TypeRelations;
import java.util.ArrayList;
import java.util.List;

/** Spells the intrinsic functions that are mere conversions or operations as such, and folds the result. */
final class Rewrites {
    private static final String COMPILER_VERSION = "jfortran";

    private final Context context;

    Rewrites(Context context) {
        this.context = context;
    }

    static boolean isConversion(String generic) {
        return generic.equals("int") || generic.equals("real") || generic.equals("cmplx") || generic.equals("logical");
    }

    Expr rewrite(Expr.IntrinsicCall call) {
        long range = call.range();
        if (isConversion(call.name())) {
            return conversion(call);
        }
        return simplify(
                switch (call.name()) {
                    case "lge" -> compare(call, RelationalOperator.GREATER_EQUAL);
                    case "lgt" -> compare(call, RelationalOperator.GREATER);
                    case "lle" -> compare(call, RelationalOperator.LESS_EQUAL);
                    case "llt" -> compare(call, RelationalOperator.LESS);
                    case "and" -> logical(call, LogicalOperator.AND);
                    case "or" -> logical(call, LogicalOperator.OR);
                    case "xor" -> logical(call, LogicalOperator.NEQV);
                    case "dprod" ->
                        new Expr.Arithmetic(
                                range,
                                call.type(),
                                ArithmeticOperator.MULTIPLY,
                                converted(call, 0, call.type()),
                                converted(call, 1, call.type()));
                    case "cotan", "cotand" ->
                        new Expr.Arithmetic(
                                range,
                                call.type(),
                                ArithmeticOperator.DIVIDE,
                                context.convert(Folder.integer(range, new DataType.IntegerType(1), 1), call.type()),
                                simplify(call.withName(call.name().substring("co".length()))));
                    case "findloc" -> findloc(call);
                    case "ieee_support_rounding" -> supportsRounding(call);
                    case "null" -> new Expr.NullPointer(range, call.type());
                    case "compiler_version" ->
                        Folder.text(range, 1, COMPILER_VERSION.chars().toArray());
                    case "compiler_options" -> Folder.text(range, 1, new int[0]);
                    case "f_c_string" -> cString(call);
                    default -> call;
                });
    }

    private Expr simplify(Expr expression) {
        return context.folder().simplify(expression);
    }

    private Expr converted(Expr.IntrinsicCall call, int position, DataType type) {
        return context.convert(call.arguments().get(position), type);
    }

    /** CMPLX of two arguments stays a call, whose arguments are reals of the result's kind. */
    private Expr conversion(Expr.IntrinsicCall call) {
        if (call.arguments().size() == 1 || call.arguments().get(1) instanceof Expr.Absent) {
            Expr value = converted(call, 0, call.type());
            // Unlike an implicit conversion, the function does not keep the bounds of an array.
            return value instanceof Expr.Convert && Shapes.rank(value) != 0
                    ? new Expr.Parentheses(call.range(), value.type(), value)
                    : context.asValue(call.range(), value);
        }
        DataType part = new DataType.RealType(DataTypes.kind(call.type()));
        return simplify(call.withArguments(List.of(converted(call, 0, part), converted(call, 1, part))));
    }

    private static Expr compare(Expr.IntrinsicCall call, RelationalOperator operator) {
        return new Expr.Compare(
                call.range(),
                call.type(),
                operator,
                call.arguments().get(0),
                call.arguments().get(1));
    }

    private static Expr logical(Expr.IntrinsicCall call, LogicalOperator operator) {
        return new Expr.Logical(
                call.range(),
                call.type(),
                operator,
                call.arguments().get(0),
                call.arguments().get(1));
    }

    /** ARRAY and VALUE get one type and kind, as the operands of {@code ==} do. */
    private Expr findloc(Expr.IntrinsicCall call) {
        List<Expr> arguments = new ArrayList<>(call.arguments());
        DataType common =
                TypeRelations.common(arguments.get(0).type(), arguments.get(1).type());
        arguments.set(0, converted(call, 0, common));
        arguments.set(1, converted(call, 1, common));
        return call.withArguments(arguments);
    }

    private Expr cString(Expr.IntrinsicCall call) {
        Expr string = call.arguments().get(0);
        Expr asIs = call.arguments().get(1);
        Expr text = simplify(new Expr.IntrinsicCall(call.range(), call.type(), "trim", List.of(string)));
        if (!(asIs instanceof Expr.Absent)) {
            text = simplify(new Expr.Conditional(call.range(), call.type(), asIs, string, text));
        }
        return new Expr.Concat(call.range(), call.type(), List.of(text, Folder.text(call.range(), 1, new int[] {0})));
    }

    /** The hardware has every rounding mode but IEEE_AWAY and IEEE_OTHER. */
    private Expr supportsRounding(Expr.IntrinsicCall call) {
        Expr mode = call.arguments().get(0);
        return new Expr.Logical(
                call.range(),
                call.type(),
                LogicalOperator.AND,
                differs(call, mode, "ieee_away"),
                differs(call, mode, "ieee_other"));
    }

    private Expr differs(Expr.IntrinsicCall call, Expr mode, String constant) {
        SymbolRef type = ((DataType.DerivedType) mode.type()).definition();
        Expr other = new Expr.Var(call.range(), mode.type(), type.root().child(constant));
        Symbol.Variable code = context.members().components(type).get(0);
        return simplify(new Expr.Compare(
                call.range(),
                call.type(),
                RelationalOperator.NOT_EQUAL,
                new Expr.ComponentRef(call.range(), code.type(), mode, code.self(), List.of()),
                new Expr.ComponentRef(call.range(), code.type(), other, code.self(), List.of())));
    }
}
