package org.climgraph.schema;

import java.util.List;
import org.climgraph.model.Candidate;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;

/**
 * All that the licences and guards see of a candidate or a stored claim.
 *
 * @param reflexive whether the two ends are one thing
 */
record Proposal(Licence tuple, String subjectName, String objectName, boolean reflexive, List<String> quotations) {
    static Proposal of(Candidate candidate, Hierarchy hierarchy) {
        Candidate.End subject = candidate.subject();
        Candidate.End object = candidate.object();
        return new Proposal(
                new Licence(subject.type(), candidate.property(), object.type()),
                name(subject),
                name(object),
                same(subject, object, hierarchy),
                List.of(candidate.quotation()));
    }

    private static String name(Candidate.End end) {
        Entity entity = end.entity();
        return entity == null ? end.words() : entity.label();
    }

    private static boolean same(Candidate.End a, Candidate.End b, Hierarchy hierarchy) {
        Entity first = a.entity();
        Entity second = b.entity();
        if (first != null && second != null) {
            return first.id().equals(second.id());
        }
        // One word may name both a drought and its type, or both a satellite and its data.
        return Ids.key(name(a)).equals(Ids.key(name(b))) && !hierarchy.disjoint(a.type(), b.type());
    }
}
