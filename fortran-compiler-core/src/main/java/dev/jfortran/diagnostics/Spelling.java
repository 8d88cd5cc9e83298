package dev.jfortran.diagnostics;

import org.jspecify.annotations.Nullable;

/** Finds the name that a misspelt one was most likely meant to be. */
public final class Spelling {
    /** One edit is allowed for this many characters. */
    private static final int CHARACTERS_PER_EDIT = 3;

    private Spelling() {}

    /** The nearest other name, the first in alphabetical order among equals; null if none is near. */
    public static @Nullable String closest(String name, Iterable<String> candidates) {
        String best = null;
        int limit = name.length() / CHARACTERS_PER_EDIT;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - name.length()) > limit || candidate.equals(name)) {
                continue;
            }
            int distance = distance(name, candidate);
            if (distance < limit || (distance == limit && (best == null || candidate.compareTo(best) < 0))) {
                best = candidate;
                limit = distance;
            }
        }
        return best;
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
