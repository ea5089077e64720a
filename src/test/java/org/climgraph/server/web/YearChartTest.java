package org.climgraph.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.sparql.sse.SSE;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;

class YearChartTest {
    @Test
    void countsAPaperOnceAYearHoweverManyUsesItHas() {
        Elements charts = charts(
                "(?paper <a>) (?published 2020) (?start 2000) (?end 2001)",
                "(?paper <a>) (?published 2020) (?start 2001) (?end 2002)",
                "(?paper <b>) (?published 2022) (?start 2001)",
                "(?paper <c>) (?published 2022)");
        assertThat(bars(charts.get(0))).containsExactly("2020: 1", "2022: 2");
        assertThat(bars(charts.get(1))).containsExactly("2000: 1", "2001: 2", "2002: 1");
    }

    @Test
    void cutsAPeriodToTheYearsThatItShows() {
        assertThat(bars(charts("(?paper <a>) (?start -20000) (?end 1851)", "(?paper <b>) (?start 2300)")
                        .get(0)))
                .containsExactly("1850: 1", "1851: 1");
    }

    private static Elements charts(String... uses) {
        String html = Mustache.compiler()
                .withLoader(name -> new StringReader(Assets.text("templates/" + name + ".html")))
                .compile("{{>years}}")
                .execute(YearChart.of(Stream.of(uses)
                        .map(use -> SSE.parseBinding("(row " + use + ")"))
                        .toList()));
        return Jsoup.parse(html).select(".bars");
    }

    private static List<String> bars(Element chart) {
        return chart.select("rect").eachText();
    }
}
