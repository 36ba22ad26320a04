package dev.detent.processor.read;

import dev.detent.processor.model.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Finds what a misspelt name was meant to be. */
final class Spelling {
    private Spelling() {}

    /** The candidates that are nearest to a name, if any is near enough to be a slip. Case does not count. */
    static List<String> nearest(String name, Collection<String> candidates) {
        String wanted = simplify(name);
        int best = Math.max(1, (wanted.length() + 1) / 3);
        List<String> nearest = new ArrayList<>();
        for (String candidate : candidates) {
            String other = simplify(candidate);
            if (Math.abs(other.length() - wanted.length()) > best) {
                continue;
            }
            int distance = distance(wanted, other);
            if (distance >= Math.max(wanted.length(), other.length())) {
                continue;
            }
            if (distance < best) {
                best = distance;
                nearest.clear();
            }
            if (distance == best) {
                nearest.add(candidate);
            }
        }
        return nearest;
    }

    private static String simplify(String name) {
        return Words.foldCase(name).replace("_", "").replace("-", "").replace(" ", "");
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
