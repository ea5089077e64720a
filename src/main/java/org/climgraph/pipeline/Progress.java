package org.climgraph.pipeline;

/** Hears how a long operation is going, always on the thread that started it. */
public interface Progress {
    Progress NONE = new Progress() {
        @Override
        public void update(String activity, double fraction) {}

        @Override
        public void message(String line) {}
    };

    /** Says how much of the activity is done, from 0 to 1. */
    void update(String activity, double fraction);

    /** A line for the user, such as why an input failed. */
    void message(String line);
}
