package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.DatasetUse.Role;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;

/** The rules that hold for linked uses whoever found them: one record a dataset, its region, and one for each period. */
final class Completion {
    private Completion() {}

    static List<DatasetUse> of(List<DatasetUse> uses, StudyArea studyArea) {
        Map<String, DatasetUse> byDataset = new LinkedHashMap<>();
        for (DatasetUse use : uses) {
            Entity dataset = use.dataset();
            byDataset.merge(dataset != null ? dataset.id() : Ids.key(use.name().name()), use, Completion::merged);
        }
        return byDataset.values().stream()
                .sorted(Comparator.comparing(use -> use.name().span()))
                .map(use -> use.role() == Role.MENTIONED ? use : filled(studyArea.narrow(use), studyArea.places()))
                .flatMap(Completion::byPeriod)
                .toList();
    }

    /** The earlier record stands unless it is a mere mention, and the other fills its blanks. */
    static DatasetUse merged(DatasetUse earlier, DatasetUse later) {
        boolean yields = earlier.role() == Role.MENTIONED && later.role() != Role.MENTIONED;
        return yields ? filled(later, earlier.details()) : filled(earlier, later.details());
    }

    static DatasetUse filled(DatasetUse use, List<Detail> others) {
        List<Detail> details = new ArrayList<>(use.details());
        others.stream().filter(other -> use.detail(other.aspect()).isEmpty()).forEach(details::add);
        return use.withDetails(details);
    }

    /** Separate years make separate records; a range stays one. */
    private static Stream<DatasetUse> byPeriod(DatasetUse use) {
        List<Detail> periods = use.details(Aspect.PERIOD);
        return periods.size() < 2
                ? Stream.of(use)
                : periods.stream()
                        .map(period -> use.withDetails(use.details().stream()
                                .filter(detail -> detail.aspect() != Aspect.PERIOD || detail.equals(period))
                                .toList()));
    }
}
