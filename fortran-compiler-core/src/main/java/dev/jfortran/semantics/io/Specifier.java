package dev.jfortran.semantics.io;

import static dev.jfortran.asr.IoStatement.CLOSE;
import static dev.jfortran.asr.IoStatement.INQUIRE;
import static dev.jfortran.asr.IoStatement.OPEN;
import static dev.jfortran.asr.IoStatement.WAIT;

import dev.jfortran.asr.IoStatement;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.semantics.query.Category;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The specifiers of input/output statements: the type of each, its number in the runtime, and where it may appear. */
public enum Specifier {
    UNIT(Category.INTEGER, Specifier.NO_CODE, IoStatement.values()),
    IOSTAT(Category.INTEGER, Specifier.NO_CODE, IoStatement.values()),
    IOMSG(Category.CHARACTER, RuntimeConstants.SPECIFIER_IOMSG, IoStatement.values()),
    ERR(Category.INTEGER, Specifier.NO_CODE, IoStatement.values()),
    END(Category.INTEGER, Specifier.NO_CODE, IoStatement.READ, WAIT),
    EOR(Category.INTEGER, Specifier.NO_CODE, IoStatement.READ, WAIT),
    FMT(Category.CHARACTER, Specifier.NO_CODE, IoStatement.READ, IoStatement.WRITE),
    NML(Category.CHARACTER, Specifier.NO_CODE, IoStatement.READ, IoStatement.WRITE),
    ADVANCE(Category.CHARACTER, RuntimeConstants.SPECIFIER_ADVANCE, IoStatement.READ, IoStatement.WRITE),
    ASYNCHRONOUS(
            Category.CHARACTER,
            RuntimeConstants.SPECIFIER_ASYNCHRONOUS,
            IoStatement.READ,
            IoStatement.WRITE,
            OPEN,
            INQUIRE),
    ID(Category.INTEGER, Specifier.NO_CODE, IoStatement.READ, IoStatement.WRITE, WAIT, INQUIRE),
    POS(Category.INTEGER, RuntimeConstants.SPECIFIER_POS, IoStatement.READ, IoStatement.WRITE, INQUIRE),
    REC(Category.INTEGER, RuntimeConstants.SPECIFIER_REC, IoStatement.READ, IoStatement.WRITE),
    SIZE(Category.INTEGER, RuntimeConstants.SPECIFIER_SIZE, IoStatement.READ, INQUIRE),
    BLANK(Category.CHARACTER, RuntimeConstants.SPECIFIER_BLANK, IoStatement.READ, OPEN, INQUIRE),
    DECIMAL(Category.CHARACTER, RuntimeConstants.SPECIFIER_DECIMAL, IoStatement.READ, IoStatement.WRITE, OPEN, INQUIRE),
    DELIM(Category.CHARACTER, RuntimeConstants.SPECIFIER_DELIM, IoStatement.WRITE, OPEN, INQUIRE),
    PAD(Category.CHARACTER, RuntimeConstants.SPECIFIER_PAD, IoStatement.READ, OPEN, INQUIRE),
    ROUND(Category.CHARACTER, RuntimeConstants.SPECIFIER_ROUND, IoStatement.READ, IoStatement.WRITE, OPEN, INQUIRE),
    SIGN(Category.CHARACTER, RuntimeConstants.SPECIFIER_SIGN, IoStatement.WRITE, OPEN, INQUIRE),
    ACCESS(Category.CHARACTER, RuntimeConstants.SPECIFIER_ACCESS, OPEN, INQUIRE),
    ACTION(Category.CHARACTER, RuntimeConstants.SPECIFIER_ACTION, OPEN, INQUIRE),
    CONVERT(Category.CHARACTER, RuntimeConstants.SPECIFIER_CONVERT, OPEN, INQUIRE),
    ENCODING(Category.CHARACTER, RuntimeConstants.SPECIFIER_ENCODING, OPEN, INQUIRE),
    FILE(Category.CHARACTER, RuntimeConstants.SPECIFIER_FILE, OPEN, INQUIRE),
    FORM(Category.CHARACTER, RuntimeConstants.SPECIFIER_FORM, OPEN, INQUIRE),
    NEWUNIT(Category.INTEGER, Specifier.NO_CODE, OPEN),
    POSITION(Category.CHARACTER, RuntimeConstants.SPECIFIER_POSITION, OPEN, INQUIRE),
    RECL(Category.INTEGER, RuntimeConstants.SPECIFIER_RECL, OPEN, INQUIRE),
    STATUS(Category.CHARACTER, RuntimeConstants.SPECIFIER_STATUS, OPEN, CLOSE),
    DIRECT(Category.CHARACTER, RuntimeConstants.SPECIFIER_DIRECT, INQUIRE),
    EXIST(Category.LOGICAL, RuntimeConstants.SPECIFIER_EXIST, INQUIRE),
    FORMATTED(Category.CHARACTER, RuntimeConstants.SPECIFIER_FORMATTED, INQUIRE),
    IOLENGTH(Category.INTEGER, Specifier.NO_CODE, INQUIRE),
    NAME(Category.CHARACTER, RuntimeConstants.SPECIFIER_NAME, INQUIRE),
    NAMED(Category.LOGICAL, RuntimeConstants.SPECIFIER_NAMED, INQUIRE),
    NEXTREC(Category.INTEGER, RuntimeConstants.SPECIFIER_NEXTREC, INQUIRE),
    NUMBER(Category.INTEGER, RuntimeConstants.SPECIFIER_NUMBER, INQUIRE),
    OPENED(Category.LOGICAL, RuntimeConstants.SPECIFIER_OPENED, INQUIRE),
    PENDING(Category.LOGICAL, RuntimeConstants.SPECIFIER_PENDING, INQUIRE),
    READ(Category.CHARACTER, RuntimeConstants.SPECIFIER_READ, INQUIRE),
    READWRITE(Category.CHARACTER, RuntimeConstants.SPECIFIER_READWRITE, INQUIRE),
    SEQUENTIAL(Category.CHARACTER, RuntimeConstants.SPECIFIER_SEQUENTIAL, INQUIRE),
    STREAM(Category.CHARACTER, RuntimeConstants.SPECIFIER_STREAM, INQUIRE),
    UNFORMATTED(Category.CHARACTER, RuntimeConstants.SPECIFIER_UNFORMATTED, INQUIRE),
    WRITE(Category.CHARACTER, RuntimeConstants.SPECIFIER_WRITE, INQUIRE);

    /** The code of a specifier that the runtime does not know by number. */
    public static final int NO_CODE = -1;

    private final Category category;
    private final int code;
    private final int statements;

    Specifier(Category category, int code, IoStatement... statements) {
        this.category = category;
        this.code = code;
        int mask = 0;
        for (IoStatement statement : statements) {
            mask |= bit(statement);
        }
        this.statements = mask;
    }

    /** The specifier with a keyword in lower case, if there is one. */
    public static @Nullable Specifier find(String keyword) {
        for (Specifier specifier : values()) {
            if (specifier.name().equalsIgnoreCase(keyword)) {
                return specifier;
            }
        }
        return null;
    }

    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Category category() {
        return category;
    }

    public int code() {
        return code;
    }

    /** Whether the statement defines the specifier's variable, as opposed to using its value. */
    public boolean isResultOf(IoStatement statement) {
        return switch (this) {
            case IOSTAT, IOMSG, NEWUNIT, SIZE -> true;
            case ID -> statement == IoStatement.READ || statement == IoStatement.WRITE;
            case UNIT, FILE, ERR -> false;
            default -> statement == INQUIRE;
        };
    }

    boolean appearsIn(IoStatement statement) {
        return (statements & bit(statement)) != 0;
    }

    /** The words among which the value is chosen; none if any value will do. */
    List<String> choicesIn(IoStatement statement) {
        return switch (this) {
            case ACCESS -> List.of("SEQUENTIAL", "DIRECT", "STREAM", "APPEND");
            case ACTION -> List.of("READ", "WRITE", "READWRITE");
            case ADVANCE, ASYNCHRONOUS, PAD -> List.of("YES", "NO");
            case BLANK -> List.of("NULL", "ZERO");
            case CONVERT -> List.of("NATIVE", "SWAP", "BIG_ENDIAN", "LITTLE_ENDIAN");
            case DECIMAL -> List.of("COMMA", "POINT");
            case DELIM -> List.of("APOSTROPHE", "QUOTE", "NONE");
            case ENCODING -> List.of("UTF-8", "DEFAULT");
            case FORM -> List.of("FORMATTED", "UNFORMATTED");
            case POSITION -> List.of("ASIS", "REWIND", "APPEND");
            case ROUND -> List.of("UP", "DOWN", "ZERO", "NEAREST", "COMPATIBLE", "PROCESSOR_DEFINED");
            case SIGN -> List.of("PLUS", "SUPPRESS", "PROCESSOR_DEFINED");
            case STATUS ->
                statement == CLOSE ? List.of("KEEP", "DELETE") : List.of("OLD", "NEW", "SCRATCH", "REPLACE", "UNKNOWN");
            default -> List.of();
        };
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave this class.
    private static int bit(IoStatement statement) {
        return 1 << statement.ordinal();
    }
}
