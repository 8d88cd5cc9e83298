package dev.jfortran.syntax.build;

import dev.jfortran.syntax.ast.Label;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.lex.Classification;
import dev.jfortran.syntax.lex.Keyword;
import dev.jfortran.syntax.prescan.StatementText;
import java.util.List;

/** Gives a faulty statement the effect on the nesting that its kind has, so that no errors follow. */
final class Recovery {
    private Recovery() {}

    static void keepNesting(Nesting nesting, StatementText text, Classification classification) {
        Keyword keyword = classification.keyword();
        long range = text.range();
        switch (keyword) {
            case UNRECOGNIZED, END, MODULE_PROCEDURE -> nesting.loseTrack();
            case PROGRAM, MODULE, SUBMODULE, BLOCK_DATA, FUNCTION, SUBROUTINE ->
                nesting.openUnit(new Heading(keyword, range, new Name(range, ""))).faulty = true;
            case INTERFACE, ABSTRACT_INTERFACE ->
                open(nesting, new InterfaceFrame(nesting.host(range), range, false, null));
            case TYPE_DEFINITION ->
                open(nesting, new TypeFrame(nesting.host(range), range, new Name(range, ""), List.of(), List.of()));
            case ENUM -> open(nesting, new EnumFrame(nesting.host(range), range));
            default -> construct(nesting, text, classification);
        }
    }

    private static void construct(Nesting nesting, StatementText text, Classification classification) {
        Keyword keyword = classification.keyword();
        Keyword end = ConstructFrame.endOf(keyword);
        Frame top = nesting.top();
        if (end != null) {
            ConstructFrame frame = new ConstructFrame(nesting.host(text.range()), keyword, end, text.range(), null);
            frame.newBlock();
            int digits = text.endOfDigits(classification.end());
            if (keyword == Keyword.DO && digits > classification.end()) {
                frame.terminalLabel = Label.valueOf(text.bytes(classification.end(), digits));
            }
            open(nesting, frame);
        } else if (top != null && top.end == keyword) {
            nesting.pop(text.range());
        } else if (top instanceof ConstructFrame construct && construct.opener == ConstructFrame.openerOf(keyword)) {
            construct.newBlock();
        }
    }

    private static void open(Nesting nesting, Frame frame) {
        frame.faulty = true;
        nesting.push(frame);
    }
}
