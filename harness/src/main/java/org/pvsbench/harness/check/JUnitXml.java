package org.pvsbench.harness.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.WholeFile;

/** Findings in the form that CI servers show as tests: one case for each trial, with its level as the class. */
public final class JUnitXml {
    private static final Pattern OUR_START = Pattern.compile("<\\?xml version=\"1.0\" encoding=\"UTF-8\"\\?>\n"
            + "<testsuite name=\"[^\"]*\" tests=\"\\d+\" failures=\"\\d+\" errors=\"0\">\n  <testcase classname=");

    private JUnitXml() {}

    /** Other tools write JUnit XML too, but lay out its start otherwise. */
    public static Appraisal appraise(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Appraisal.LOOKS_OURS.when(OUR_START
                    .matcher(new String(in.readNBytes(1024), StandardCharsets.UTF_8))
                    .lookingAt());
        }
    }

    public static void write(String suite, List<Finding> findings, Path file) throws IOException {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", legal(suite));
            xml.writeAttribute("tests", Integer.toString(findings.size()));
            xml.writeAttribute(
                    "failures",
                    Long.toString(findings.stream()
                            .filter(finding -> !finding.passes())
                            .count()));
            xml.writeAttribute("errors", "0");
            for (Finding finding : findings) {
                xml.writeCharacters("\n  ");
                writeCase(finding, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
        WholeFile.writeText(file, text + "\n");
    }

    private static void writeCase(Finding finding, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(finding.level()));
        xml.writeAttribute("name", legal(finding.trial()));
        if (!finding.passes()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("message", legal(finding.faults().get(0)));
            xml.writeCharacters(legal(String.join("\n", finding.faults())));
            xml.writeEndElement();
        }
        if (!finding.notes().isEmpty()) {
            xml.writeStartElement("system-out");
            xml.writeCharacters(legal(String.join("\n", finding.notes())));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    /** XML cannot hold most control characters, even escaped. */
    private static String legal(String text) {
        return text.replaceAll("[^\\t\\n\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]", "?");
    }
}
