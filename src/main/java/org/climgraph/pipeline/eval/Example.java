package org.climgraph.pipeline.eval;

import java.io.IOException;

/** One labelled document or line, and the way to mark what is found in it. */
record Example(String name, Marker marker) {
    interface Marker {
        void mark(Marks marks) throws IOException;
    }
}
