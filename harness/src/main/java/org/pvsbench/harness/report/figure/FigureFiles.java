package org.pvsbench.harness.report.figure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pvsbench.io.WholeFile;

/**
 * A figure as written.
 *
 * @param name says which kind of figure it is, and names its files
 * @param files PNG, SVG and PDF; for a chart also its data as CSV, and pgfplots source
 */
public record FigureFiles(String name, String title, String caption, Path png, Path svg, List<Path> files) {
    public static FigureFiles write(Figure figure, Typesetting typesetting, Path folder, String name)
            throws IOException {
        Sheet sheet = Sheet.of(figure, typesetting);
        Path png = folder.resolve(name + ".png");
        Path svg = folder.resolve(name + ".svg");
        Path pdf = folder.resolve(name + ".pdf");
        WholeFile.write(png, out -> Png.write(sheet, out));
        WholeFile.writeText(svg, Svg.of(sheet, figure.title()));
        WholeFile.write(pdf, out -> Pdf.write(sheet, out));
        List<Path> files = new ArrayList<>(List.of(png, svg, pdf));
        if (figure instanceof Chart chart) {
            Path data = folder.resolve(name + ".csv");
            Path pgfplots = folder.resolve(name + ".tex");
            WholeFile.writeText(data, ChartCsv.of(chart));
            WholeFile.writeText(pgfplots, Pgfplots.of(chart, typesetting));
            files.addAll(List.of(data, pgfplots));
        }
        return new FigureFiles(name, figure.title(), figure.caption(), png, svg, List.copyOf(files));
    }
}
