package org.climgraph.rdf;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns a text's UTF-16 offsets into the code-point offsets that users see, without counting from the start each time. */
public final class CodePoints {
    private final int[] pairEnds;

    public CodePoints(String text) {
        pairEnds = IntStream.range(1, text.length())
                .filter(i -> Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
                .toArray();
    }

    public int offset(int utf16Offset) {
        int found = Arrays.binarySearch(pairEnds, utf16Offset);
        return utf16Offset - (found >= 0 ? found : -found - 1);
    }
}
