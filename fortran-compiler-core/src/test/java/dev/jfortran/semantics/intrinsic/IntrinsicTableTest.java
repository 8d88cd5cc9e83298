package dev.jfortran.semantics.intrinsic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class IntrinsicTableTest {
    @Test
    void aSpecificNameStandsForItsGeneric() {
        assertThat(IntrinsicTable.rows("dabs")).extracting(Signature::generic).containsExactly("abs");
    }

    @Test
    void theFirstRowHasTheLongerForm() {
        List<Signature.Dummy> dummies = IntrinsicTable.rows("sum").get(0).dummies();
        assertThat(dummies).extracting(Signature.Dummy::keyword).containsExactly("array", "dim", "mask");
        assertThat(dummies).extracting(Signature.Dummy::optional).containsExactly(false, true, true);
    }

    @Test
    void theProceduresOfAModuleAreVisibleOnlyThroughIt() {
        assertThat(IntrinsicTable.contains("c_loc")).isFalse();
        assertThat(IntrinsicTable.namesOf("iso_c_binding")).contains("c_loc");
        assertThat(IntrinsicTable.namesOf("numeric")).isEmpty();
    }
}
