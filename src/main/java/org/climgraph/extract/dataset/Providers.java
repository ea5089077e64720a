package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;

/** Finds the institutions that a clause names, listed or not. */
final class Providers {
    private static final String INSTITUTION = Terms.cg("Institution");
    private static final Pattern SOURCE = Pattern.compile(
            "(?:(?:from|by|at|through|via|in|on) (?:the )?(?:\\p{Lu}[\\w.’']* ){0,2}|(?:来源[于为自]?|来自于?|[源取]自于?|源于|下载[于自]|[由从])[:：]?[\\p{IsHan}]{0,2}\\s?)$");
    private static final Pattern GIVES = Pattern.compile("(?:\\s?[(（][^)）]*[)）])?\\s?(?:网站|官网)?所?(?:提供|发布|研制|开发)");
    private static final Pattern CHINESE_NAME = Pattern.compile(
            "(?<=来源于|来自|来自于|源于|源自|下载于|采用|选用|选取|利用|使用|[由从为\\s，,])(?![于由均则])(?:(?![的由从]|数据来|提供|来源|来自|源[于自]|下载|[采选利使]用|选取)\\p{IsHan}){2,28}(?:"
                    + Wording.entry("organisation.zh") + ")(?![分门站])");

    private Providers() {}

    static boolean isOrganisation(String name) {
        return Wording.ORGANISATION.isIn(name) && !Wording.FIRM_HEAD.isIn(name);
    }

    /** Those named as the source of something. */
    static List<Detail> in(Clause clause) {
        return named(clause).stream()
                .filter(provider -> clause.isRow()
                        || SOURCE.matcher(clause.before(provider.words(), 40)).find()
                        || GIVES.matcher(clause.after(provider.words(), 90)).lookingAt())
                .toList();
    }

    /** One that stands before a dataset's name, as in "the NOAA OISST product". */
    static Optional<Detail> before(Reference reference) {
        Clause clause = reference.clause();
        int name = reference.form() == Form.DESCRIBED
                ? reference.phrase().end()
                : reference.name().span().start();
        return named(clause).stream()
                .filter(provider -> provider.words().end() <= name
                        && (reference.phrase().contains(provider.words())
                                || clause.between(provider.words().end(), name)
                                        .matches("(?: \\(\\w+\\))?(?:[’']s|的)? ?")))
                .findFirst();
    }

    private static List<Detail> named(Clause clause) {
        List<Span> spans = new ArrayList<>();
        if (clause.isChinese()) {
            Matcher name = CHINESE_NAME
                    .matcher(clause.text())
                    .region(clause.span().start(), clause.span().end());
            name.results().forEach(found -> spans.add(new Span(found.start(), found.end())));
        } else {
            clause.properRuns().stream()
                    .filter(run -> isOrganisation(clause.words(run))
                            && clause.words(run).contains(" "))
                    .filter(run -> clause.mentions().stream()
                            .noneMatch(m -> m.type().equals(Reference.DATASET)
                                    && m.span().overlaps(run)))
                    .forEach(spans::add);
        }
        List<Mention> listed = clause.mentions().stream()
                .filter(m -> m.type().equals(INSTITUTION))
                .toList();
        List<Detail> providers = new ArrayList<>();
        for (Span span : spans) {
            // Of "the NOAA Physical Sciences Laboratory" the last listed name is the most exact.
            Optional<Mention> last = listed.stream()
                    .filter(m -> span.overlaps(m.span()))
                    .max(Comparator.comparing(Mention::span))
                    .filter(m -> m.span().end() >= span.end() || m.span().length() * 2 > span.length());
            providers.add(provider(span, last.map(Mention::entity), clause));
        }
        listed.stream()
                .filter(m -> spans.stream().noneMatch(m.span()::overlaps))
                .forEach(m -> providers.add(provider(m.span(), Optional.ofNullable(m.entity()), clause)));
        providers.sort(Comparator.comparing(Detail::words));
        return providers;
    }

    private static Detail provider(Span words, Optional<Entity> listed, Clause clause) {
        Detail detail = Details.of(Aspect.PROVIDER, clause.words(words), words, clause);
        return listed.map(detail::linkedTo).orElse(detail);
    }
}
