package org.climgraph.extract.dataset;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.Sentence;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;

/**
 * The places that a paper is about, and so uses its data for.
 *
 * @param containers the ids of the places that hold them
 */
record StudyArea(List<Detail> places, Set<String> containers) {
    private static final int SENTENCES_SEARCHED = 150;

    /** The places of the title, or else the first of the sentence that says where the study area lies. */
    static StudyArea of(Document document, List<Sentence> sentences, List<Mention> mentions, Kinds kinds) {
        List<Mention> all = mentions.stream().filter(m -> kinds.is(m, "Place")).toList();
        List<Detail> places = Details.inTitle(Aspect.PLACE, document, all);
        if (places.isEmpty()) {
            places = sentences.stream()
                    .limit(SENTENCES_SEARCHED)
                    .filter(s -> Wording.METHODS.isIn(s.passage().section())
                            && Wording.LOCATED.isIn(s.span().of(document.text())))
                    .limit(1)
                    .flatMap(sentence -> within(sentence.span(), all).limit(1))
                    .toList();
        }
        Set<String> containers = places.stream()
                .flatMap(place -> Stream.ofNullable(place.entity()))
                .flatMap(place -> kinds.vocabulary().ancestors(place).stream())
                .map(Entity::id)
                .collect(Collectors.toSet());
        return new StudyArea(
                places.stream().filter(place -> !isAmong(place, containers)).toList(), containers);
    }

    /** A map of China in a study of one basin is used for that basin. */
    DatasetUse narrow(DatasetUse use) {
        return use.withDetails(use.details().stream()
                .filter(detail -> !isAmong(detail, containers))
                .toList());
    }

    private static boolean isAmong(Detail detail, Set<String> ids) {
        Entity entity = detail.entity();
        return entity != null && ids.contains(entity.id());
    }

    private static Stream<Detail> within(Span evidence, List<Mention> places) {
        return places.stream()
                .filter(place -> evidence.contains(place.span()))
                .flatMap(place -> Details.of(Aspect.PLACE, place, evidence).stream());
    }
}
