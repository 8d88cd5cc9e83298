package dev.jfortran.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Damages text in the ways that people do: a wrong name, a lost attribute, a line out of place. */
final class Mutator {
    private static final Pattern TOKEN = Pattern.compile("[A-Za-z]\\w*|\\d+|'[^'\\n]*'|\\.[a-z]+\\.|::|=>|\\S");
    private static final String CHARACTERS = "()[]/*=,:;&!'\"#%.\\\n\t\r\f 0-_\0\u00e9";
    private static final List<String> OPERANDS = List.of(
            "0",
            "-1",
            "1.5",
            "(1, 2)",
            "''",
            "'a'",
            ".true.",
            "[1, 2]",
            "[integer ::]",
            "null()",
            "*",
            ":",
            "..",
            "z'ff'",
            "2_8",
            "huge(0)",
            "huge(0_8)",
            "1hx");
    private static final List<String> ATTRIBUTES = List.of(
            "allocatable",
            "pointer",
            "target",
            "optional",
            "value",
            "save",
            "parameter",
            "external",
            "contiguous",
            "intent(out)",
            "bind(c)",
            "dimension(2)",
            "dimension(:)",
            "dimension(..)",
            "codimension[*]");
    private static final List<String> SUFFIXES =
            List.of("(1)", "(:)", "()", "(1:1)", "(1, 1)", "([1, 2])", "[1]", "%re");

    private final Random random;

    Mutator(long seed) {
        random = new Random(seed);
    }

    /** The text with one to three changes. Most keep the syntax valid, so that they reach the later phases. */
    String source(String text) {
        String mutant = text;
        for (int left = 1 + random.nextInt(5) / 2; left > 0; left--) {
            mutant = switch (random.nextInt(10)) {
                case 0 -> character(mutant, CHARACTERS);
                case 1, 2 -> line(mutant);
                case 3 -> attribute(mutant);
                default -> token(mutant);
            };
        }
        return mutant;
    }

    /** The text with a character of the alphabet inserted, or with a few of its own removed or repeated. */
    String character(String text, String alphabet) {
        int start = random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), start + 1 + random.nextInt(4));
        return switch (random.nextInt(3)) {
            case 0 -> text.substring(0, start) + text.substring(end);
            case 1 -> text.substring(0, end) + text.substring(start);
            default ->
                text.substring(0, start) + alphabet.charAt(random.nextInt(alphabet.length())) + text.substring(start);
        };
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String line(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String line = random.nextBoolean() ? lines.remove(random.nextInt(lines.size())) : pick(lines);
        if (random.nextBoolean()) {
            lines.add(random.nextInt(lines.size() + 1), line);
        }
        return String.join("\n", lines);
    }

    private String attribute(String text) {
        int at = text.indexOf(" ::", random.nextInt(text.length() + 1));
        return at < 0 ? token(text) : text.substring(0, at) + ", " + pick(ATTRIBUTES) + text.substring(at);
    }

    private String token(String text) {
        List<java.util.regex.MatchResult> words = TOKEN.matcher(text)
                .results()
                .filter(token -> Character.isLetterOrDigit(token.group().charAt(0))
                        || token.group().startsWith("'"))
                .toList();
        if (words.isEmpty()) {
            return text;
        }
        java.util.regex.MatchResult word = pick(words);
        String replacement = switch (random.nextInt(6)) {
            case 0, 1 -> pick(OPERANDS);
            case 2 -> word.group() + pick(SUFFIXES);
            default -> pick(words).group();
        };
        return text.substring(0, word.start()) + replacement + text.substring(word.end());
    }
}
