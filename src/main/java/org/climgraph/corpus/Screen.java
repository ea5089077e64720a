package org.climgraph.corpus;

import java.util.List;
import java.util.Map;

/** Keeps research that has a climate model, a dataset or a quantitative result, and drops reviews and opinions. */
public interface Screen {
    /** The screening of each work by its id. A work is left out if no decision could be had, and {@link #fault} says why. */
    Map<String, Screening> screen(List<Work> works);

    /** Why some works have had no answer, or the empty string. */
    default String fault() {
        return "";
    }
}
