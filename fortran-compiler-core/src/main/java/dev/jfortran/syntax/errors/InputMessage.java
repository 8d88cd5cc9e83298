package dev.jfortran.syntax.errors;

import dev.jfortran.diagnostics.Message;

/** What can be wrong with files, lines and preprocessor directives. */
public enum InputMessage implements Message {
    UTF_16("this file is encoded as UTF-16 or UTF-32; save it as UTF-8"),
    CARRIAGE_RETURNS("the lines of this file end with CR alone; save it with LF or CRLF"),
    INCLUDE_NOT_FOUND("cannot find the include file '%s'"),
    INCLUDE_UNREADABLE("cannot read the include file '%s': %s"),
    INCLUDE_TOO_DEEP("include files are nested more than %d deep; does a file include itself?"),
    INCLUDE_NEEDS_FILE("#include needs a file name in quotes or angle brackets"),
    ADD_INCLUDE_DIRECTORY("name its folder with -I, or in the plugin's includeDirectories"),
    TOO_MUCH_TEXT("with its include files and macros, this file is longer than %d MB or %d lines"),
    TOO_MANY_INCLUDES("files are included more than %d times"),
    NOT_PREPROCESSED("this preprocessor directive is ignored, because the file is not preprocessed"),
    USE_PREPROCESSOR("give the file an upper-case suffix such as .F90, or pass -cpp"),
    UNKNOWN_DIRECTIVE("unknown preprocessor directive '#%s'"),
    USER_MESSAGE("#%s %s"),
    IN_DEFINE_OPTION("in the definition '%s' that the options give"),
    BAD_LINE_DIRECTIVE("#line needs a line number, which a file name in quotes may follow"),
    MACRO_NAME_EXPECTED("expected the name of a macro"),
    BAD_MACRO_PARAMETERS("the parameters of the macro '%s' must be names between commas, closed by ')'"),
    MACRO_ARGUMENT_COUNT("the macro '%s' takes %d argument(s), but is given %d"),
    MACRO_ARGUMENTS_UNCLOSED("the arguments of the macro '%s' have no closing ')'"),
    MACRO_TOO_LARGE("the macro '%s' expands without end, or to more than %d characters"),
    COMMENT_UNCLOSED("this '/*' comment has no closing '*/'"),
    NO_OPEN_IF("#%s has no matching #if"),
    AFTER_ELSE("#%s cannot follow #else"),
    IF_UNCLOSED("this conditional has no #endif"),
    BAD_CONDITION("the condition is not a valid C integer expression"),
    CONDITION_DIVIDES_BY_ZERO("the condition divides by zero"),
    CONDITION_TOO_DEEP("the condition is nested more than %d deep"),
    DEBUG_LINE("a line with D in column 1 needs -fd-lines-as-code or -fd-lines-as-comments"),
    BAD_LABEL_FIELD("in fixed form, columns 1 to 5 may hold only a statement label"),
    LABEL_ON_CONTINUATION("a continuation line cannot have a label"),
    NOTHING_TO_CONTINUE("this continuation line follows no statement"),
    CONTINUATION_AT_END("the file ends after this '&'"),
    LINE_TOO_LONG("this line is longer than %d characters"),
    BAD_LABEL("a statement label must be between 1 and 99999"),
    LABEL_ALONE("this label has no statement"),
    WRONG_FORM("this file looks like %s form, but is being read as %s form"),
    AS_READ("as it is read now: %s"),
    CHANGE_FORM("give it the suffix %s, or pass -f%s-form"),
    TRUNCATED_LINES("this statement is cut short, because text past column %d is ignored in fixed form"),
    ALLOW_LONG_LINES("continue the line, or pass -ffixed-line-length-none"),
    TOO_MANY_ERRORS("too many errors; the rest of the file is not read");

    private final String format;

    InputMessage(String format) {
        this.format = format;
    }

    @Override
    public String format() {
        return format;
    }
}
