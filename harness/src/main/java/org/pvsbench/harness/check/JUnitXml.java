package org.pvsbench.harness.check;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.pvsbench.io.WholeFile;

/** Findings in the form that CI servers show as tests: one case for each trial, with its level as the class. */
public final class JUnitXml {
    private JUnitXml() {}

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
