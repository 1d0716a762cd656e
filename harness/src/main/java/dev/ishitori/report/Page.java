package dev.ishitori.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import dev.ishitori.common.text.SafeText;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * An HTML template. It reads what it shows from the methods and fields of the objects that it is
 * filled from. Every value that it does not mark as raw is made visible and escaped.
 */
final class Page {
  private final Mustache template;
  private final Map<String, String> assets;

  /** The page needs no other file: it holds the style sheet and the given scripts. */
  Page(String name, String... scripts) {
    DefaultMustacheFactory factory =
        new DefaultMustacheFactory(file -> new StringReader(resource(file))) {
          @Override
          public void encode(String value, Writer out) {
            super.encode(SafeText.line(value), out);
          }
        };
    String script = Stream.of(scripts).map(Page::resource).collect(joining("\n"));
    this.template = factory.compile(name);
    this.assets = new HashMap<>(Map.of("style", resource("page.css"), "script", script));
  }

  private static String resource(String name) {
    return Uncheck.get(() -> IOUtils.resourceToString("/dev/ishitori/report/" + name, UTF_8));
  }

  /** Mustache would wrap a failure to write, such as a full disk, so it is given no file. */
  String filledFrom(Object values) {
    return template.execute(new StringWriter(), new Object[] {assets, values}).toString();
  }
}
