package org.pvsbench.level.mesh;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.pvsbench.io.BadInputException;

/** The values that follow the header of a PLY file, in either of its two forms. */
sealed interface PlyValues {
    /** Moves to the next row. False if the file has no more. */
    boolean nextRow() throws IOException;

    double read(NumberType type) throws IOException;

    /** Passes a value that may be anything: scanners write normals that are not numbers. */
    void skip(NumberType type) throws IOException;

    BadInputException fault(String cause);

    /** One row on each line. */
    record AsText(TextLines lines) implements PlyValues {
        @Override
        public boolean nextRow() throws IOException {
            if (lines.hasWord()) {
                throw fault("the line has more values than the header gives it");
            }
            while (lines.advance()) {
                if (lines.hasWord()) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public double read(NumberType type) {
            return lines.number();
        }

        @Override
        public void skip(NumberType type) {
            lines.word();
        }

        @Override
        public BadInputException fault(String cause) {
            return lines.fault(cause);
        }
    }

    /** Values with nothing between them. */
    final class AsBytes implements PlyValues {
        private final String file;
        private final InputStream in;
        private final ByteBuffer buffer;
        private long consumed;

        AsBytes(String file, InputStream in, ByteOrder order) {
            this.file = file;
            this.in = in;
            this.buffer = ByteBuffer.allocate(1 << 16).order(order).limit(0);
        }

        /** Some writers end the last row with a line end. */
        @Override
        public boolean nextRow() throws IOException {
            return has(3) || (has(1) && !Character.isWhitespace(buffer.get(buffer.position())));
        }

        @Override
        public double read(NumberType type) throws IOException {
            skip(type);
            return type.read(buffer, buffer.position() - type.size());
        }

        @Override
        public void skip(NumberType type) throws IOException {
            if (!has(type.size())) {
                throw fault("the file ends within a row; it was cut short, or its header is wrong");
            }
            buffer.position(buffer.position() + type.size());
            consumed += type.size();
        }

        private boolean has(int count) throws IOException {
            if (buffer.remaining() < count) {
                buffer.compact();
                int added = in.readNBytes(buffer.array(), buffer.position(), buffer.remaining());
                buffer.position(buffer.position() + added).flip();
            }
            return buffer.remaining() >= count;
        }

        @Override
        public BadInputException fault(String cause) {
            return new BadInputException(file + ", " + consumed + " bytes after the header: " + cause);
        }
    }
}
