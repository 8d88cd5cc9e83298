package dev.jfortran.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Statement;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionSyntaxTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
      a - b - c                 | ((a - b) - c)
      a ** b ** c               | (a ** (b ** c))
      -a ** 2 + b               | ((- (a ** 2)) + b)
      -a * b                    | (- (a * b))
      a ** -b * c               | ((a ** (- b)) * c)
      a // b == c               | ((a // b) == c)
      1.eq.2.and..not.a.lt.b    | ((1 == 2) .and. (.not. (a < b)))
      a .or. b .and. c .eqv. d  | ((a .or. (b .and. c)) .eqv. d)
      .u. a ** b .v. c .or. d   | {({a} ** b), (c .or. d)}
      """)
    void operatorsBindAsTheStandardSays(String source, String grouped) {
        assertThat(grouping(expression(source))).isEqualTo(grouped);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      1.E-3_wp           | (RealLiteral text: "1.e-3" kind: wp)
      .5d0               | (RealLiteral text: ".5d0")
      ucs4_'a'           | (CharacterLiteral bytes: "a" kind: ucs4)
      .FALSE._1          | (LogicalLiteral value: false kind: 1)
      Z'fF'              | (BozLiteral radix: 16 digits: "ff")
      '17'o              | (BozLiteral radix: 8 digits: "17")
      (1, k)             | (ComplexLiteral real: 1 imaginary: k)
      'abc'(2:)          | (LiteralSubstring parent: (CharacterLiteral bytes: "abc") lower: 2)
      a(n::2)            | (Reference name: a parts: [(Arguments arguments: [(Triplet lower: n stride: 2)])])
      a[1]%b             | (Reference name: a parts: [(ImageSelector arguments: [1]) (Component name: b)])
      (/ real, 2 /)      | (ArrayConstructor values: [real 2])
      [real(8) ::]       | (ArrayConstructor type: (Intrinsic keyword: real kind: 8))
      [realm :: a]       | (ArrayConstructor type: (Derived name: realm) values: [a])
      (c ? 1 : d ? 2 : 3)| (Conditional condition: c whenTrue: 1 whenFalse: (Conditional condition: d whenTrue: 2 whenFalse: 3))
      (c ? .nil. : 1)    | (Conditional condition: (Unary operator: not operand: c) whenTrue: 1)
      (i, integer :: i = 1, n) | (ImpliedDo items: [i] type: (Intrinsic keyword: integer) control: (LoopControl variable: i start: 1 end: n))
      """)
    void primariesHaveTheirOwnNodes(String source, String tree) {
        assertThat(Sources.print(expression(source))).isEqualTo(tree);
    }

    @Test
    void characterConstantKeepsItsBytes() {
        assertThat(((Expression.CharacterLiteral) expression("'\u00e9'")).bytes())
                .isEqualTo("\u00c3\u00a9");
    }

    @Test
    void longConstructorIsOneFlatList() {
        Expression constructor = expression("[" + "1, &\n".repeat(100_000) + "2]");
        assertThat(((Expression.ArrayConstructor) constructor).values()).hasSize(100_001);
    }

    private static Expression expression(String source) {
        return ((Statement.Assignment) Sources.body("x = " + source).execution().get(0)).value();
    }

    private static String grouping(Expression expression) {
        if (expression instanceof Expression.Binary binary) {
            return "(" + grouping(binary.left()) + " " + binary.operator().spelling() + " " + grouping(binary.right())
                    + ")";
        }
        if (expression instanceof Expression.Unary unary) {
            return "(" + unary.operator().spelling() + " " + grouping(unary.operand()) + ")";
        }
        if (expression instanceof Expression.DefinedOperation defined) {
            return defined.operands().stream()
                    .map(ExpressionSyntaxTest::grouping)
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return Sources.print(expression);
    }
}
