package org.pvsbench.harness.report.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SHARE   | 0         | 0%
            SHARE   | 0.0000001 | 0.00001%
            SHARE   | 0.07      | 7%
            SHARE   | 0.9999    | >99.9%
            SHARE   | 1         | 100%
            SHARE   | 12.345    | 1,235%
            SECONDS | 0.00012   | 0.12 ms
            SECONDS | 0.9996    | 1 s
            SECONDS | 1234.4    | 1,234 s
            COUNT   | 2500000   | 2.5 M
            BYTES   | 999600    | 1 MB
            BYTES   | 12        | 12 B
            NUMBER  | 123456    | 123,456
            """)
    void numbersKeepThreeDigitsAndNeverRoundToNoneOrAll(Unit unit, double value, String text) {
        assertThat(unit.format(value)).isEqualTo(text);
    }

    @Test
    void namesStayTextInLatex() {
        assertThat(Latex.text("a_b&c 5% #$")).isEqualTo("a\\_b\\&c 5\\% \\#\\$");
        assertThat(Latex.text("\\input{x}^^5c"))
                .isEqualTo("\\textbackslash{}input\\{x\\}\\textasciicircum{}\\textasciicircum{}5c");
        assertThat(Latex.text("[1]--a\nb")).isEqualTo("{[}1{]}-{}-a b");
        assertThat(Latex.text("é e\u0301 č 日")).isEqualTo("\\'{e} \\'{e} \\v{c} {[}U+65E5{]}");
    }

    @Test
    void namesStayTextInMarkdown() {
        Table table = new Table(
                "T", "C", List.of("Name", "Value"), 1, List.of(new Table.Group(List.of(List.of("a|<b>\n*c*", "1")))));
        assertThat(Markdown.of(table))
                .isEqualTo("### T\n\n| Name | Value |\n|:--|--:|\n| a\\|\\<b\\> \\*c\\* | 1 |\n\nC\n");
    }

    @Test
    void latexPutsEachGroupsNameOnALineOfItsOwn() {
        List<Table.Group> groups = List.of(
                new Table.Group(List.of(List.of("rays", "few", "1"), List.of("rays", "many", "2"))),
                new Table.Group(List.of(List.of("flood", "", "3"))));
        assertThat(Booktabs.of(new Table("T", "C", List.of("Method", "Setting", "Time"), 2, groups), 240))
                .endsWith("""
                \\begin{tabular}{@{}lr@{}}
                  \\toprule
                  Setting & Time \\\\
                  \\midrule
                  \\multicolumn{2}{@{}l@{}}{\\emph{rays}} \\\\
                  \\quad few & 1 \\\\
                  \\quad many & 2 \\\\
                  \\addlinespace[2pt]
                  \\multicolumn{2}{@{}l@{}}{\\emph{flood}} \\\\
                  \\quad  & 3 \\\\
                  \\bottomrule
                \\end{tabular}
                """);
    }
}
