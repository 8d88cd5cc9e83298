package dev.jfortran.semantics.io;

import dev.jfortran.diagnostics.Diagnostics;
import java.util.List;

/** Which specifiers need each other, and which exclude each other (F2018 12.5.6.2, 12.6.2.1, 12.10.2.1). */
final class SpecifierRules {
    private static final List<Specifier> FORMATTED_MODES =
            List.of(Specifier.BLANK, Specifier.DECIMAL, Specifier.PAD, Specifier.ROUND, Specifier.SIGN);

    private final ControlList controls;
    private final Diagnostics diagnostics;
    private final long range;

    SpecifierRules(ControlList controls, long range, Diagnostics diagnostics) {
        this.controls = controls;
        this.range = range;
        this.diagnostics = diagnostics;
    }

    void check() {
        switch (controls.statement()) {
            case READ, WRITE -> checkTransfer();
            case OPEN -> checkOpen();
            case INQUIRE -> checkInquire();
            default -> requireUnit(controls.has(Specifier.UNIT), "a unit");
        }
    }

    private void checkTransfer() {
        requireUnit(controls.has(Specifier.UNIT), "a unit");
        boolean isInternal = controls.isInternal();
        boolean isListOrNamelist = controls.isStar(Specifier.FMT) || controls.has(Specifier.NML);
        if (isInternal || controls.isStar(Specifier.UNIT)) {
            String unit = isInternal ? "an internal file" : "the unit *";
            forbid(Specifier.REC, true, unit);
            forbid(Specifier.POS, true, unit);
            if (!controls.isFormatted()) {
                diagnostics.error(range, IoMessage.UNFORMATTED_UNIT, unit);
            }
        }
        exclude(Specifier.NML, Specifier.FMT);
        exclude(Specifier.REC, Specifier.END);
        exclude(Specifier.REC, Specifier.POS);
        forbid(Specifier.REC, isListOrNamelist, "list-directed or namelist formatting");
        forbid(Specifier.ADVANCE, isInternal, "an internal file");
        require(Specifier.ADVANCE, controls.isFormatted() && !isListOrNamelist, "an explicit format");
        require(Specifier.EOR, mayBe(Specifier.ADVANCE, "NO"), "ADVANCE='NO'");
        require(Specifier.SIZE, controls.isFormatted(), "formatted input");
        require(Specifier.ID, mayBe(Specifier.ASYNCHRONOUS, "YES"), "ASYNCHRONOUS='YES'");
        require(Specifier.DELIM, isListOrNamelist, "list-directed or namelist formatting");
        for (Specifier mode : FORMATTED_MODES) {
            require(mode, controls.isFormatted(), "a format or a namelist group");
        }
    }

    private void checkOpen() {
        requireUnit(controls.has(Specifier.UNIT) || controls.has(Specifier.NEWUNIT), "UNIT= or NEWUNIT=");
        exclude(Specifier.NEWUNIT, Specifier.UNIT);
        require(
                Specifier.NEWUNIT,
                controls.has(Specifier.FILE) || mayBe(Specifier.STATUS, "SCRATCH"),
                "FILE= or STATUS='SCRATCH'");
        if (controls.has(Specifier.FILE) && "SCRATCH".equals(controls.constantWord(Specifier.STATUS))) {
            controls.reportFailure(
                    controls.range(Specifier.FILE), IoMessage.CONFLICT, Specifier.FILE, "STATUS='SCRATCH'");
        }
    }

    private void checkInquire() {
        if (controls.has(Specifier.IOLENGTH)) {
            for (Specifier other : Specifier.values()) {
                forbid(other, other != Specifier.IOLENGTH, "IOLENGTH=");
            }
            return;
        }
        requireUnit(controls.has(Specifier.UNIT) || controls.has(Specifier.FILE), "UNIT= or FILE=");
        exclude(Specifier.FILE, Specifier.UNIT);
        require(Specifier.ID, controls.has(Specifier.PENDING), "PENDING=");
    }

    private boolean mayBe(Specifier specifier, String word) {
        String constant = controls.constantWord(specifier);
        return controls.has(specifier) && (constant == null || constant.equals(word));
    }

    private void requireUnit(boolean isGiven, String what) {
        if (!isGiven) {
            diagnostics.error(
                    range, IoMessage.MISSING_UNIT, controls.statement().name(), what);
        }
    }

    private void require(Specifier specifier, boolean condition, String what) {
        if (controls.has(specifier) && !condition) {
            diagnostics.error(controls.range(specifier), IoMessage.REQUIRES, specifier, what);
        }
    }

    private void exclude(Specifier specifier, Specifier other) {
        forbid(specifier, controls.has(other), other.name() + "=");
    }

    private void forbid(Specifier specifier, boolean condition, String what) {
        if (controls.has(specifier) && condition) {
            diagnostics.error(controls.range(specifier), IoMessage.CONFLICT, specifier, what);
        }
    }
}
