package org.pvsbench.harness.results.certificate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.harness.results.CsvRow;
import org.pvsbench.harness.results.CsvTable;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;

/**
 * A mesh's {@code witnesses.csv}, which is also the form of an audit's holes. The end's coordinates are there for
 * drawing; what counts is {@code u} and {@code v}, which put it exactly in the triangle.
 */
public final class MeshWitnessCsv {
    private static final List<String> REQUIRED =
            List.of("viewer", "triangle", "start_x", "start_y", "start_z", "u", "v");
    private static final List<String> END = List.of("end_x", "end_y", "end_z");

    /** A witness and its row in the file, where the header is row 1. */
    public record NumberedWitness(int number, MeshWitness witness) {}

    private MeshWitnessCsv() {}

    public static void write(List<MeshWitness> witnesses, Triangles triangles, Path file) throws IOException {
        WitnessCsv.writeTable(
                Stream.concat(REQUIRED.stream(), END.stream()).toList(),
                witnesses.stream().map(witness -> fields(witness, triangles)),
                file);
    }

    private static List<String> fields(MeshWitness witness, Triangles triangles) {
        Vector3dc start = witness.start();
        Vector3dc end = witness.end(triangles);
        return Stream.concat(
                        Stream.of(witness.viewer(), witness.triangle()).map(String::valueOf),
                        DoubleStream.of(
                                        start.x(),
                                        start.y(),
                                        start.z(),
                                        witness.u(),
                                        witness.v(),
                                        end.x(),
                                        end.y(),
                                        end.z())
                                .mapToObj(WitnessCsv::decimal))
                .toList();
    }

    public static List<MeshWitness> read(Path file) throws IOException {
        return readRows(file).stream().map(NumberedWitness::witness).toList();
    }

    public static List<NumberedWitness> readRows(Path file) throws IOException {
        return CsvTable.read(file, REQUIRED, row -> {
            Vector3d start = new Vector3d(row.real("start_x"), row.real("start_y"), row.real("start_z"));
            return new NumberedWitness(
                    row.number(),
                    new MeshWitness(index(row, "viewer"), index(row, "triangle"), start, row.real("u"), row.real("v")));
        });
    }

    private static int index(CsvRow row, String column) {
        long value = row.whole(column);
        if (value < 0 || value > Integer.MAX_VALUE) {
            throw new BadInputException(column + " must be from 0 to " + Integer.MAX_VALUE + ", not " + value);
        }
        return (int) value;
    }
}
