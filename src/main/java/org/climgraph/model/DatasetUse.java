package org.climgraph.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one paper does with one dataset.
 *
 * @param names the paper's names for the dataset, the best first
 * @param evidence the words that show the role
 * @param dataset null before linking, and when the names could mean several datasets
 * @param product a catalogue's entry, when the dataset is its family
 */
public record DatasetUse(
        List<Mention> names,
        Form form,
        Role role,
        Span evidence,
        List<Detail> details,
        Proposer proposer,
        @Nullable Entity dataset,
        @Nullable Product product) {

    /** An inferred product is its family's base product, given because the paper does not say which it used. */
    public record Product(Entity entity, boolean inferred) {}

    /** How a paper refers to a dataset, from the least telling to the most. */
    public enum Form {
        /** By what it holds: "daily station observations". */
        DESCRIBED,
        /** By the instrument, platform, model or project that it comes from: "MLS ozone profiles". */
        BY_ORIGIN,
        NAMED
    }

    /** The part that the dataset plays in the paper. */
    public enum Role {
        SOURCE("SourceRole"),
        OUTPUT("OutputRole"),
        MENTIONED("MentionedRole");

        private final String localName;

        Role(String localName) {
            this.localName = localName;
        }

        public String iri() {
            return Terms.cg(localName);
        }
    }

    public DatasetUse {
        names = List.copyOf(names);
        details = List.copyOf(details);
    }

    public Mention name() {
        return names.get(0);
    }

    public List<Detail> details(Detail.Aspect aspect) {
        return details.stream().filter(detail -> detail.aspect() == aspect).toList();
    }

    public Optional<Detail> detail(Detail.Aspect aspect) {
        return details(aspect).stream().findFirst();
    }

    public DatasetUse withDetails(List<Detail> others) {
        return new DatasetUse(names, form, role, evidence, others, proposer, dataset, product);
    }

    public DatasetUse linkedTo(@Nullable Entity linked, @Nullable Product listed) {
        return new DatasetUse(names, form, role, evidence, details, proposer, linked, listed);
    }
}
