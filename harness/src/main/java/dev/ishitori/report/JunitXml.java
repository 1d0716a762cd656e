package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import java.io.IOException;
import java.io.Writer;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a test case for each bot, in the subset of JUnit XML that strict readers take. */
final class JunitXml {
  private JunitXml() {}

  static void write(Report report, Writer out) throws IOException {
    String suite = "ishitori." + report.plan.settings().job().label();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeCharacters("\n");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", suite);
      xml.writeAttribute("tests", "" + report.bots().size());
      xml.writeAttribute("failures", "" + report.bots().stream().filter(BotReport::failed).count());
      xml.writeAttribute("errors", "0");
      for (BotReport bot : report.bots()) {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", suite);
        xml.writeAttribute("name", SafeText.line(bot.name()));
        xml.writeStartElement(bot.failed() ? "failure" : "system-out");
        if (bot.failed()) {
          xml.writeAttribute("message", SafeText.line(bot.summary()));
        }
        xml.writeCharacters(
            Stream.concat(Stream.of(bot.summary()), bot.lines().stream())
                .map(SafeText::line)
                .collect(joining("\n")));
        xml.writeEndElement();
        xml.writeEndElement();
      }
      xml.writeCharacters("\n");
      xml.writeEndElement();
      xml.writeCharacters("\n");
      xml.flush();
    } catch (XMLStreamException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    }
  }
}
