package org.climgraph.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Seconds on the clock, and seconds of CPU time on all cores. */
record Time(double wall, double cpu) {
    static Time median(List<Time> runs) {
        return new Time(median(runs, Time::wall), median(runs, Time::cpu));
    }

    static Map<String, Time> medians(Map<String, List<Time>> runs) {
        Map<String, Time> medians = new LinkedHashMap<>();
        runs.forEach((name, times) -> medians.put(name, median(times)));
        return medians;
    }

    Time minus(Time other) {
        return new Time(wall - other.wall, cpu - other.cpu);
    }

    Time times(double factor) {
        return new Time(wall * factor, cpu * factor);
    }

    private static double median(List<Time> runs, ToDoubleFunction<Time> measure) {
        return runs.stream().mapToDouble(measure).sorted().toArray()[runs.size() / 2];
    }
}
