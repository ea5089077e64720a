package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.climgraph.model.Name;
import org.climgraph.vocabulary.Listings.Description;

/** Weighs the bearers of one name by who lists them, so that a large import cannot crowd out what was known. */
final class FirstClaim {
    /** The strongest first. */
    private enum Standing {
        CURATED,
        STARTER,
        IMPORTED,
        BULK
    }

    private record Claim(Sense sense, Standing standing) {}

    private FirstClaim() {}

    static List<Sense> weigh(List<Sense> senses, Function<String, List<Description>> descriptions) {
        List<Claim> claims = senses.stream()
                .map(sense -> new Claim(
                        sense, standing(sense, descriptions.apply(sense.entity().id()))))
                .toList();
        boolean known = claims.stream().anyMatch(claim -> claim.standing.compareTo(Standing.STARTER) <= 0);
        List<Sense> weighed = new ArrayList<>();
        for (Claim claim : claims) {
            Name name = claim.sense.name();
            if (claim.standing != Standing.BULK || !(known || isNoise(claim.sense, descriptions))) {
                weighed.add(
                        yields(claim, claims)
                                ? new Sense(claim.sense.entity(), new Name(name.text(), name.language(), true))
                                : claim.sense);
            }
        }
        return List.copyOf(weighed);
    }

    /**
     * Nearly every acronym is some organisation's and every word some town's. A curated place has its names already,
     * and GeoNames' "Arctic Sea" would only cut "Arctic sea ice" in two.
     */
    private static boolean isNoise(Sense sense, Function<String, List<Description>> descriptions) {
        Name name = sense.name();
        if (!Places.isPlace(sense.entity().type())) {
            return name.ambiguous() && !name.text().contains(" ");
        }
        return (name.ambiguous() && CommonWords.shared().isEveryday(name.text()))
                || (sense.entity().type().equals(Places.REGION)
                        && name.language().isEmpty()
                        && descriptions.apply(sense.entity().id()).stream()
                                .anyMatch(description -> Starter.isCurated(description.source())));
    }

    /** Where a curated list claims a name (Red Sea), another source's namesake (the governorate) needs context. */
    private static boolean yields(Claim claim, List<Claim> claims) {
        List<Claim> stronger = claims.stream()
                .filter(other -> other.standing.compareTo(claim.standing) < 0)
                .toList();
        boolean imported = claim.standing.compareTo(Standing.IMPORTED) >= 0;
        return (imported
                        || stronger.stream()
                                .noneMatch(other -> other.sense.entity().equals(claim.sense.entity())))
                && stronger.stream()
                        .map(other -> other.sense.name())
                        .anyMatch(name ->
                                imported || (!name.ambiguous() && isAcronym(name) == isAcronym(claim.sense.name())));
    }

    private static Standing standing(Sense sense, List<Description> descriptions) {
        return descriptions.stream()
                .filter(description -> description.entity().names().stream()
                        .anyMatch(name -> name.text().equals(sense.name().text())))
                .map(description -> standing(description.source()))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    private static Standing standing(Source source) {
        if (Starter.holds(source)) {
            return Starter.isCurated(source) ? Standing.CURATED : Standing.STARTER;
        }
        return source.isBulk() ? Standing.BULK : Standing.IMPORTED;
    }

    private static boolean isAcronym(Name name) {
        return name.text().chars().noneMatch(Character::isLowerCase);
    }
}
