package dev.jfortran.api.reach;

import dev.jfortran.api.store.RecordReader;
import dev.jfortran.api.store.RecordWriter;
import dev.jfortran.semantics.global.CommonLayout;
import dev.jfortran.semantics.global.GlobalFacts;
import dev.jfortran.semantics.global.Signature;
import java.util.ArrayList;
import java.util.List;

/** Writes and reads the {@link GlobalFacts} of an outline. */
final class FactRecords {
    private FactRecords() {}

    static void write(GlobalFacts facts, RecordWriter out) {
        write(facts.definitions(), out);
        write(facts.references(), out);
        out.number(facts.commons().size());
        for (CommonLayout common : facts.commons()) {
            out.text(common.name())
                    .range(common.range())
                    .range(common.size())
                    .number(common.fields().size());
            for (CommonLayout.Field field : common.fields()) {
                out.text(field.type()).range(field.start()).range(field.end());
            }
        }
    }

    private static void write(List<Signature> signatures, RecordWriter out) {
        out.number(signatures.size());
        for (Signature signature : signatures) {
            out.text(signature.name())
                    .range(signature.range())
                    .text(signature.names())
                    .text(signature.types())
                    .text(signature.forms());
        }
    }

    static GlobalFacts read(RecordReader in) {
        GlobalFacts facts = new GlobalFacts(signatures(in), signatures(in), new ArrayList<>());
        for (int left = in.number(); left > 0; left--) {
            CommonLayout common = new CommonLayout(in.text(), in.range(), in.range(), new ArrayList<>());
            for (int fields = in.number(); fields > 0; fields--) {
                common.fields().add(new CommonLayout.Field(in.text(), in.range(), in.range()));
            }
            facts.commons().add(common);
        }
        return facts;
    }

    private static List<Signature> signatures(RecordReader in) {
        List<Signature> signatures = new ArrayList<>();
        for (int left = in.number(); left > 0; left--) {
            signatures.add(new Signature(in.text(), in.range(), in.text(), in.text(), in.text()));
        }
        return signatures;
    }
}
