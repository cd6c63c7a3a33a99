package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pvsbench.harness.report.figure.Exhibits;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.WholeFile;

/** The page of a results folder: one file that needs no server and no network. */
public final class IndexPage {
    /** Of the parts in the page itself. With the scripts and the contents, it stays small enough to send by mail. */
    private static final long INLINE_BYTES = 13_000_000;

    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private IndexPage() {}

    /** Writes the page and returns its path. The names are by {@link Run#trial()}. */
    public static Path write(ResultsFolder results, List<Exhibits> exhibits, Map<String, TrialName> names)
            throws IOException {
        Parts parts = new Parts(results.path(), INLINE_BYTES);
        Contents contents = Contents.of(results, exhibits, names, parts);
        boolean hasModel = contents.levels().stream().anyMatch(level -> level.model() != null);
        Map<String, String> slots = Map.of(
                "style",
                        Resources.text("styles/base.css")
                                + Resources.text("styles/summary.css")
                                + Resources.text("styles/explorer.css"),
                "modules",
                        Modules.importMap(hasModel ? List.of(Modules.MAIN, Modules.EXPLORER) : List.of(Modules.MAIN)),
                "licence", hasModel ? Resources.ofThree("LICENSE") : "",
                "contents", Parts.encode(Parts.gzip(Json.FOR_SCRIPTS.writeValueAsBytes(contents))),
                "parts", parts.inlineElements());
        // Users' text reaches the page only inside compressed parts, so it can never be read as markup.
        String html = SLOT.matcher(Resources.text("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
        Path page = results.path().resolve("index.html");
        WholeFile.writeText(page, html);
        parts.deleteUnusedFiles();
        return page;
    }
}
