package org.climgraph.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.climgraph.bench.Client.Reply;

/** Sends a request again and again for some seconds, so that a slow server gets fewer repeats and no more time. */
record Repeats(double seconds) {
    /** The median in milliseconds, of one request at least. */
    double median(Supplier<Reply> request) {
        List<Double> times = new ArrayList<>();
        double spent = 0;
        do {
            Reply reply = request.get();
            if (reply.status() != 200) {
                throw new IllegalStateException("a request that was answered before now fails: " + reply.fault());
            }
            times.add(reply.millis());
            spent += reply.millis();
        } while (spent < seconds * 1000);
        times.sort(null);
        return times.get((times.size() - 1) / 2);
    }
}
