package org.pvsbench.harness.run.trial;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;

/**
 * What a parent and its child JVM say to each other, each on one marked line. The JVM and native libraries may print to
 * the same pipe, so a binary stream would not be safe.
 */
sealed interface Message extends Serializable {
    String MARK = "pvsbench-message:";

    record Order(Trial trial) implements Message {}

    record Began(TrialRunner.Phase phase) implements Message {}

    record Advanced(String stage, long done, long total) implements Message {}

    record Finished(Outcome outcome) implements Message {}

    /** The pipe has closed. */
    record Ended() implements Message {}

    default String toLine() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return MARK + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** The message that follows the mark in a line. */
    static Message fromLine(String line) throws IOException {
        byte[] bytes = Base64.getDecoder().decode(line.substring(line.indexOf(MARK) + MARK.length()));
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return (Message) in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException("the child JVM runs another version of pvsbench", e);
        }
    }
}
