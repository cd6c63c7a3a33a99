package org.pvsbench.harness.results.scene;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.generator.Parameter;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.ViewCell;

/** A mesh with its view cells as an {@code .npz} file, which {@code numpy.load} opens. Every number survives. */
public final class MeshArchive {
    private static final int VERSION = 1;

    /** Forward, up, and the tangents of half the width and half the height. */
    private static final int FRUSTUM_SIZE = 8;

    /** Any fixed date, so that the same scene gives the same bytes. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** A file that is kept should be small, and one that is handed to a program should load at once. */
    public enum Packing {
        SMALL,
        QUICK
    }

    private MeshArchive() {}

    public static void write(Scene scene, Packing packing, Path file) throws IOException {
        WholeFile.write(file, out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                zip.setLevel(packing == Packing.SMALL ? Deflater.BEST_SPEED : Deflater.NO_COMPRESSION);
                NumpyArray.writeInts(begin(zip, "version"), index -> VERSION);
                NumpyArray.writeTexts(begin(zip, "hash"), List.of(scene.hash()));
                writeTriangles(scene.requireMesh().triangles(), zip);
                writeViews(scene.requireMesh(), zip);
            }
        });
    }

    private static void writeTriangles(Triangles mesh, ZipOutputStream zip) throws IOException {
        NumpyArray.writeDoubles(begin(zip, "vertices"), i -> mesh.coordinate(i / 3, i % 3), mesh.vertexCount(), 3);
        NumpyArray.writeInts(begin(zip, "triangles"), i -> mesh.vertex(i / 3, i % 3), mesh.count(), 3);
        NumpyArray.writeInts(begin(zip, "objects"), mesh::objectOf, mesh.count());
        NumpyArray.writeTexts(
                begin(zip, "object_names"),
                mesh.objectNames(),
                mesh.objectNames().size());
    }

    private static void writeViews(Mesh mesh, ZipOutputStream zip) throws IOException {
        List<ViewCell> cells = mesh.cells();
        List<Vector3dc> corners =
                cells.stream().flatMap(cell -> cell.corners().stream()).toList();
        double[] frusta = cells.stream()
                .flatMapToDouble(cell -> Arrays.stream(numbersOf(cell.frustum())))
                .toArray();
        NumpyArray.writeDoubles(
                begin(zip, "cells"), i -> corners.get(i / 3).get(i % 3), cells.size(), ViewCell.CORNER_COUNT, 3);
        NumpyArray.writeDoubles(begin(zip, "frusta"), i -> frusta[i], cells.size(), FRUSTUM_SIZE);
        NumpyArray.writeTexts(begin(zip, "back_faces"), List.of(Parameter.format(mesh.backFaces())));
    }

    private static double[] numbersOf(Optional<Frustum> frustum) {
        double[] numbers = new double[FRUSTUM_SIZE];
        Arrays.fill(numbers, Double.NaN);
        frustum.ifPresent(view -> {
            for (int axis = 0; axis < 3; axis++) {
                numbers[axis] = view.forward().get(axis);
                numbers[3 + axis] = view.up().get(axis);
            }
            numbers[6] = view.halfWidth();
            numbers[7] = view.halfHeight();
        });
        return numbers;
    }

    private static OutputStream begin(ZipOutputStream zip, String name) throws IOException {
        ZipEntry entry = new ZipEntry(name + ".npy");
        entry.setTimeLocal(DATE);
        zip.putNextEntry(entry);
        return zip;
    }

    public static Scene read(Path file, String name) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            int version = array(zip, "version").ints()[0];
            if (version > VERSION) {
                throw new BadInputException(file + ": a mesh of version " + version + " needs a later pvsbench");
            }
            Scene scene = Scene.ofMesh(name, readMesh(zip), Map.of(), List.of());
            if (!array(zip, "hash").texts().equals(List.of(scene.hash()))) {
                throw new IOException("it no longer matches its hash");
            }
            return scene;
        } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException | BufferUnderflowException e) {
            throw new BadInputException(file + ": a damaged mesh: " + e.getMessage(), e);
        }
    }

    private static Mesh readMesh(ZipFile zip) throws IOException {
        Triangles triangles = new Triangles(
                array(zip, "vertices").doubles(),
                array(zip, "triangles").ints(),
                array(zip, "objects").ints(),
                array(zip, "object_names").texts());
        double[] corners = array(zip, "cells").doubles();
        double[] frusta = array(zip, "frusta").doubles();
        List<ViewCell> cells = IntStream.range(0, frusta.length / FRUSTUM_SIZE)
                .mapToObj(cell -> new ViewCell(
                        IntStream.range(0, ViewCell.CORNER_COUNT)
                                .mapToObj(corner -> vector(corners, 3 * (ViewCell.CORNER_COUNT * cell + corner)))
                                .toList(),
                        frustum(frusta, FRUSTUM_SIZE * cell)))
                .toList();
        return new Mesh(
                triangles,
                cells,
                ReadOptions.BACK_FACES.parse(array(zip, "back_faces").texts().get(0)));
    }

    private static Optional<Frustum> frustum(double[] numbers, int at) {
        return Double.isNaN(numbers[at])
                ? Optional.empty()
                : Optional.of(
                        new Frustum(vector(numbers, at), vector(numbers, at + 3), numbers[at + 6], numbers[at + 7]));
    }

    private static Vector3dc vector(double[] numbers, int at) {
        return new Vector3d(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    /** Closing the archive closes the array's stream. */
    private static NumpyArray array(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name + ".npy");
        if (entry == null) {
            throw new IOException("it has no array '" + name + "'");
        }
        return new NumpyArray(zip.getInputStream(entry));
    }
}
