package org.climgraph.document;

import static org.assertj.core.api.Assertions.assertThat;

import org.climgraph.model.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChineseReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            采用ＥＲＡ５资料（０．２５°），见ｈｔｔｐ：／／ａ．ｃｎ。 | 采用ERA5资料（0.25°），见http://a.cn。
            1979一2017年的一个站，2O00年建成。 | 1979—2017年的一个站，2000年建成。
            降水 量为$3 8 9 . 4 ~ \\mathrm { m m }$。 | 降水量为389.4 mm。
            海拔$4 ~ 0 0 0 ~ \\mathrm { m }$，$\\textcircled{2}$气温$1 \\textdegree C$。 | 海拔4000 m，②气温1°C。
            位于$3 0 ^ { \\circ } 0 3 ^ { \\prime } \\mathrm { N }$。 | 位于30°03′N。
            """)
    void writesTextAsItWouldBeTyped(String printed, String typed) {
        assertThat(Read.file("a.md", printed).text().strip()).isEqualTo(typed);
    }

    @Test
    void findsThePartsOfAPaper() {
        Document paper = Read.file("a.md", """
            # 某某学报

            # 某流域的降水变化

            #\u00a01数据来源

            本文使用站点资料。

            # 某某学报

            表1站点

            <html><body><table><tr><td>甲 站</td><td>p<a</td></tr></table></body></html>

            # 参考文献 References

            [1]某某.降水[J].某某学报,2020.

            # Rain in a basin

            WANG Mou (1.Instituteof rain and wind,Beijing 100101,China)

            Abstract：It rained.
            """);

        assertThat(Read.passages(paper))
                .containsExactly(
                        "TITLE 某流域的降水变化",
                        "HEADING 1数据来源",
                        "PARAGRAPH 本文使用站点资料。",
                        "CAPTION 表1站点",
                        "TABLE 甲站\tp<a",
                        "REFERENCES 参考文献 References",
                        "REFERENCES [1]某某.降水[J].某某学报,2020.",
                        "HEADING Rain in a basin",
                        "FRONT_MATTER WANG Mou (1.Instituteof rain and wind,Beijing 100101,China)",
                        "PARAGRAPH Abstract：It rained.");
    }
}
