package dev.jfortran.generator.asdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.palantir.javapoet.JavaFile;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AsdlGeneratorTest {
    private static final String POLICY = """
            # A comment
            range      omitted
            expr       operand
            expr?      optional-operand
            stmt*      region
            expr.type  result-type
            """;

    private static String asdl(String moreStatements) {
        return """
                module Small {
                data_type = IntegerType(int kind)  -- a comment
                expr = Zero | Negate(expr operand) attributes (range range, data_type type)
                pair = (expr first, expr second)
                stmt = If(expr test, stmt* then_body) %s attributes (range range)
                }
                """.formatted(moreStatements);
    }

    private static Map<String, String> generate(String asdl, String policy) {
        return AsdlGenerator.generate(asdl, policy).stream()
                .collect(Collectors.toMap(file -> file.typeSpec().name(), JavaFile::toString));
    }

    private static void assertRefused(String asdl, String policy, String message) {
        assertThatThrownBy(() -> generate(asdl, policy))
                .isInstanceOf(SchemaException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aNewStatementGetsEverythingButItsLowering() {
        Map<String, String> files = generate(asdl("| SoundAlarm(expr? code, bool loud)"), POLICY);

        assertThat(files.get("Stmt")).contains("record SoundAlarm(", "R visit(SoundAlarm node);");
        assertThat(files.get("NodeEncoder")).contains("visit(Stmt.SoundAlarm node)");
        assertThat(files.get("NodeDecoder"))
                .contains("new Stmt.SoundAlarm(readRange(), readOptionalExpr(), readBool())");
        assertThat(files.get("AsrOp")).contains("STMT_SOUND_ALARM", "\"asr.stmt.sound_alarm\"");
        assertThat(files.get("AsrBuilder")).contains("stmtSoundAlarm(");
        assertThat(files.get("AsrToDialect")).contains("optionalOperand(range, node.code())");
        assertThat(files.get("StmtOp")).contains("R lower(SoundAlarm op);");
    }

    @Test
    void aLineForAFieldOverridesTheRuleForItsType() {
        assertThat(generate(asdl(""), POLICY).get("AsrToDialect")).contains("operand(range, node.test())");
        assertThat(generate(asdl(""), POLICY + "If.test region").get("AsrToDialect"))
                .contains("region(range, node.test())");
    }

    @Test
    void anOmittedFieldIsInTheRecordButNotInTheOperation() {
        Map<String, String> files = generate(asdl("| Note(string remark)"), POLICY + "Note.remark omitted");

        assertThat(files.get("Stmt")).contains("String remark");
        assertThat(files.get("StmtOp") + files.get("AsrOp")).doesNotContain("remark");
    }

    @Test
    void anUnclassifiedFieldFailsTheBuild() {
        assertRefused(asdl("| Swap(pair* pairs)"), POLICY, "does not classify Swap.pairs, of type pair*");
    }

    @Test
    void aStorageThatCannotHoldItsFieldFailsTheBuild() {
        assertRefused(asdl(""), POLICY + "If.then_body variadic-operands", "cannot hold If.then_body");
        assertRefused(asdl(""), POLICY + "If.test attribute", "attribute cannot hold If.test");
    }

    @Test
    void aPolicyLineForNoFieldFailsTheBuild() {
        assertRefused(asdl(""), POLICY + "If.gone region", "[If.gone]");
    }

    @Test
    void aMalformedPolicyFailsTheBuild() {
        assertRefused(asdl(""), POLICY + "If.test somewhere", "expected a selector and a storage: If.test somewhere");
        assertRefused(asdl(""), POLICY + "expr region", "classifies expr twice");
    }

    @Test
    void mistakesInTheAsdlAreNamed() {
        assertRefused(asdl("| Bad(thing x)"), POLICY, "Bad.x has the undefined type thing");
        assertRefused(asdl("| Bad(int default)"), POLICY, "Bad.default is named by a Java keyword");
        assertRefused(asdl("| Bad(int)"), POLICY, "line 5 of the ASDL: expected a name, found )");
    }

    @Test
    void windowsLineEndsMakeNoDifference() {
        assertThat(generate(asdl("").replace("\n", "\r\n"), POLICY.replace("\n", "\r\n")))
                .isEqualTo(generate(asdl(""), POLICY));
    }
}
