package dev.jfortran.asr;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class AsrPrinterTest {
    @Test
    void aShortNodeTakesOneLineAndRealsAreDecimal() {
        Constant half = new Constant.RealValue(BigInteger.valueOf(Double.doubleToLongBits(0.5)));

        assertThat(AsrPrinter.print(
                        new Expr.Literal(7, Trees.array(Trees.DOUBLE, 3L, -1L), new Constant.RepeatedValue(half))))
                .isEqualTo("(literal type=real(8)[3,?] value=(repeated_value element=0.5))\n");
    }

    @Test
    void aLongNodeHasALinePerFieldAndNoneForAnEmptyField() {
        Stmt loop = new Stmt.WhileLoop(0, 1, null, Collections.nCopies(2, Trees.assign("p::x", Trees.literal(1))));

        assertThat(AsrPrinter.print(loop)).isEqualTo("""
                        (while_loop
                          id=1
                          body=[
                            (assignment target=(var type=integer(4) variable=p::x) value=(literal type=integer(4) value=1))
                            (assignment target=(var type=integer(4) variable=p::x) value=(literal type=integer(4) value=1))])
                        """);
    }

    @Test
    void everyStatementCanBePrinted() {
        assertThat(AsrPrinter.print(RandomTrees.everything()))
                .contains("(select_rank", "(input_output", "(do_concurrent");
    }
}
